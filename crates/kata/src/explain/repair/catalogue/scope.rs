//! What can be written at one point of a function.

use std::ops::Range;

use super::types::Type;
use crate::explain::repair::words;

/// Edits use only so many of the latest variables.
const NEAREST: usize = 8;

#[derive(Clone, Default)]
pub struct Scope {
    /// The oldest comes first.
    pub variables: Vec<Variable>,
    /// The function, from its signature to its end.
    pub function: Range<usize>,
    /// The `return`s that suit it, or the closure inside it.
    pub returns: &'static [&'static str],
    /// The body of that loop.
    pub innermost_loop: Option<Range<usize>>,
    /// Those of the loops that are open.
    pub labels: Vec<String>,
    /// How many blocks are open.
    pub depth: usize,
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub declaration: Range<usize>,
    /// It is not known for a variable that is never used.
    pub ty: Type,
    pub is_mutable: bool,
    /// The value that it starts with, if it can change and a `let` or a `static` gives one.
    pub first_value: Option<String>,
}

impl Scope {
    pub fn find(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.name == name)
    }

    /// The variables whose type will do, with the latest first.
    pub fn nearest(&self, will_do: impl Fn(&Type) -> bool) -> Vec<&Variable> {
        self.variables.iter().rev().filter(|variable| will_do(&variable.ty)).take(NEAREST).collect()
    }

    /// Two indexes that were declared one after the other, as a row and a column are.
    pub fn pairs(&self) -> Vec<[&str; 2]> {
        let indexes = self.nearest(|ty| ty.may_be("usize"));
        indexes.windows(2).map(|pair| [&*pair[1].name, &*pair[0].name]).collect()
    }

    /// Every way to leave from here.
    pub fn jumps(&self) -> Vec<String> {
        let mut jumps = Vec::from_iter(self.returns.iter().map(|&it| it.into()));
        for jump in ["continue", "break"].into_iter().filter(|_| self.innermost_loop.is_some()) {
            jumps.push(jump.into());
            jumps.extend(self.labels.iter().map(|label| format!("{jump} {label}")));
        }
        jumps
    }

    /// Whether code from another scope has all its variables here, with the same types.
    pub fn admits(&self, code: &str, origin: &Scope) -> bool {
        words::of(code).filter_map(|word| origin.find(word)).all(|there| {
            self.find(&there.name)
                .is_some_and(|here| here.ty.referent().may_equal(&there.ty.referent()))
        })
    }
}
