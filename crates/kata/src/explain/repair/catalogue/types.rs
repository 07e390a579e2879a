//! The types of expressions, as rustc infers them.
//!
//! An edit of the wrong type would do more than fail to compile: it could change what is inferred
//! for an integer, and so cause errors far away. To learn the types, each expression `x` becomes
//! `*{ let v = &x; v as (); v }`. rustc refuses the cast once it has inferred everything, and names
//! the type.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use crate::paste::Paste;
use crate::paste::edit::Edits;
use crate::run::compiler::{Compiler, Refusal};
use crate::run::profile::Profile;

/// Types, by the bytes of their expressions.
pub type Types = HashMap<Range<usize>, Type>;

/// A type as rustc writes it, if it is known. One that is not known may be anything.
#[derive(Clone, Default, PartialEq)]
pub struct Type(Option<String>);

impl Type {
    pub fn named(name: &str) -> Type {
        Type(Some(name.into()))
    }

    pub fn is(&self, name: &str) -> bool {
        self.0.as_deref() == Some(name)
    }

    pub fn may_be(&self, name: &str) -> bool {
        self.0.as_ref().is_none_or(|own| own == name)
    }

    pub fn may_equal(&self, other: &Type) -> bool {
        other.0.as_ref().is_none_or(|name| self.may_be(name))
    }

    pub fn is_number(&self) -> bool {
        let size = self.0.as_ref().and_then(|name| name.strip_prefix(['u', 'i']));
        size.is_some_and(|size| size == "size" || size.parse::<u8>().is_ok())
    }

    /// Whether it is known, and is not a number, a character, a flag or a reference to one.
    pub fn is_table(&self) -> bool {
        let own = self.referent();
        !(own.is_number() || own.may_be("char") || own.may_be("bool"))
    }

    pub fn is_list(&self) -> bool {
        self.referent().0.is_some_and(|name| name.starts_with("Vec<") || name.starts_with('['))
    }

    /// The pattern that `filter` needs for a character, if this may be an iterator of them.
    pub fn filter_pattern(&self) -> Option<&'static str> {
        match self.0.as_ref()?.split_once('<')? {
            (name, "'_, char>") if name.ends_with("Iter") => Some("&&"),
            (name, _) => {
                ["Map", "Copied", "Cloned"].iter().any(|it| name.ends_with(it)).then_some("&")
            }
        }
    }

    /// The type behind any references.
    pub fn referent(&self) -> Type {
        Type(
            self.0
                .as_ref()
                .map(|name| name.trim_start_matches("&mut ").trim_start_matches('&').into()),
        )
    }

    /// The values that may stand for a blank, or for nothing yet.
    pub fn blanks(&self) -> &'static [&'static str] {
        match self.0.as_deref() {
            Some("char") => &["'.'"],
            Some("bool") => &["false"],
            Some("u8") => &["0", "b'.'"],
            Some(name) if name.starts_with("Option<") => &["None"],
            _ if self.is_number() => &["0"],
            _ => &[],
        }
    }
}

/// Of two expressions that nest, the outer must come first.
pub fn ask(compiler: &Compiler, paste: &Paste, expressions: &[Range<usize>]) -> Result<Types> {
    let mut edits = Edits::default();
    for range in expressions {
        edits.at(range.start, "(*{ let kata_v = &(");
    }
    for (index, range) in expressions.iter().enumerate().rev() {
        edits.at(range.end, format!(");\nkata_v as (); // {index}\nkata_v }})"));
    }
    let Err(Refusal::Errors(errors)) =
        paste.build(compiler, &edits.apply(&paste.text), Profile::Trial)?
    else {
        return Ok(Types::new());
    };
    let types = errors.iter().filter_map(|error| {
        let name = error.message.strip_prefix("non-primitive cast: `&")?.split('`').next()?;
        let (_, index) = error.spans.first()?.text.first()?.text.split_once("// ")?;
        Some((expressions.get(index.parse::<usize>().ok()?)?.clone(), Type::named(name)))
    });
    Ok(types.collect())
}
