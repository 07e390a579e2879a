//! The types of the nodes, as rustc infers them.
//!
//! An edit of the wrong type would do more than fail to compile: it could change what is inferred
//! for an integer, and so cause errors far away. To learn the types, each expression `x` becomes
//! `*{ let v = &x; v as (); v }`. rustc refuses the cast once it has inferred everything, and names
//! the type.

use anyhow::Result;
use syn::Expr::{Binary, Call, Cast, Field, Index, Lit, MethodCall, Paren, Path, Unary};

use super::node::{Node, NodeList};
use super::ty::Type;
use crate::paste::Paste;
use crate::paste::splice::Splices;
use crate::run::compiler::{Compiler, Refusal};
use crate::run::profile::Profile;

/// A variable has the type of its uses, so one that is never used gets none.
pub fn add_types(list: &mut NodeList, compiler: &Compiler, paste: &Paste) -> Result<()> {
    let has_type = |node: &Node| match node.expression() {
        _ if node.site().is_none() || node.text.starts_with('"') => false,
        Some(Path(_)) if node.after().starts_with("!(") => false,
        Some(Path(_)) => !node.after().starts_with('(') || node.find(node.text).is_some(),
        Some(Lit(_) | Index(_) | Field(_) | Paren(_) | Unary(_) | Cast(_)) => true,
        Some(Binary(_) | Call(_) | MethodCall(_)) => !node.text.contains("let "),
        _ => false,
    };
    let (asked, mut edits) = (Vec::from_iter(list.nodes().filter(has_type)), Splices::default());
    for node in asked.iter().rev() {
        edits.at(node.range.end, format!(");\nkata_v as (); // {}\nkata_v }})", node.index));
    }
    asked.iter().for_each(|node| edits.at(node.range.start, "(*{ let kata_v = &("));
    let built = paste.build(compiler, &edits.apply(&paste.text), Profile::QUICKEST)?;
    let Err(Refusal::Errors(errors)) = built else { return Ok(()) };

    let answers = errors.iter().filter_map(|error| {
        let name = error.message.strip_prefix("non-primitive cast: `&")?.split('`').next()?;
        let (_, index) = error.spans.first()?.text.first()?.text.split_once("// ")?;
        Some((index.parse().ok()?, Type(Some(name.into()))))
    });
    for (index, ty) in answers {
        let node = Node { list, index };
        let variable = node.find(node.text).map(|variable| variable.index);
        variable.into_iter().chain([index]).for_each(|typed| list.data[typed].ty = ty.clone());
    }
    Ok(())
}
