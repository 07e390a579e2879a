//! What the names in an outline mean, and the types that rustc gives them.

use std::ops::Range;

use anyhow::Result;
use syn::Expr;

use super::outline::{Node, Outline, Syntax};
use super::scope::Scope;
use super::ty::Type;
use crate::paste::Paste;
use crate::paste::edit::{Edits, bytes};
use crate::run::compiler::{Compiler, Refusal};
use crate::run::profile::Profile;

/// Gives each node its variables.
pub fn find_scopes(outline: &mut Outline) {
    let is_variable = |(_, it): &(usize, &Node)| matches!(it.syntax, Syntax::Variable { .. });
    let variables = outline.nodes.iter().enumerate().rev().filter(is_variable);
    let variables = Vec::from_iter(variables.map(|(at, it)| (at, it.text, extent(outline, it))));
    for node in &mut outline.nodes {
        let mut names = Vec::new();
        for (index, name, extent) in &variables {
            if extent.contains(&node.range.start) && !names.contains(name) {
                names.push(name);
                node.scope.push(*index);
            }
        }
    }
}

/// Where a variable can be named.
fn extent<'a>(outline: &Outline<'a>, variable: &Node<'a>) -> Range<usize> {
    let owner = outline.parent(variable).unwrap_or(variable);
    let ends_it = |it: &&Node| {
        matches!(it.syntax, Syntax::Block | Syntax::Expression(Expr::If(_) | Expr::While(_)))
    };
    let end = outline.outwards(owner).find(ends_it).map_or(usize::MAX, |it| it.range.end);
    match owner.syntax {
        Syntax::Statement(_) | Syntax::Expression(Expr::Let(_)) => owner.range.end..end,
        Syntax::Expression(Expr::ForLoop(repeat)) => bytes(&repeat.body),
        Syntax::Fixed => 0..end,
        _ => owner.range.clone(),
    }
}

/// An edit of the wrong type would do more than fail to compile: it could change what is inferred
/// for an integer, and so cause errors far away. To learn the types, each expression `x` becomes
/// `*{ let v = &x; v as (); v }`. rustc refuses the cast once it has inferred everything, and names
/// the type. A variable that is never used gets none.
pub fn ask_types(outline: &mut Outline, compiler: &Compiler, paste: &Paste) -> Result<()> {
    use Expr::{Binary, Call, Cast, Field, Index, Lit, MethodCall, Paren, Path, Unary};
    let has_type = |(_, node): &(usize, &Node)| match node.expression() {
        _ if outline.site(node).is_none() || node.text.starts_with('"') => false,
        Some(Path(_)) => {
            !outline.is_callee(node) || (Scope { outline, node }).find(node.text).is_some()
        }
        Some(Lit(_) | Index(_) | Field(_) | Paren(_) | Unary(_) | Cast(_)) => true,
        Some(Binary(_) | Call(_) | MethodCall(_)) => !node.text.contains("let "),
        _ => false,
    };
    let asked = Vec::from_iter(outline.nodes.iter().enumerate().filter(has_type));
    let mut edits = Edits::default();
    for (index, node) in asked.iter().rev() {
        edits.at(node.range.end, format!(");\nkata_v as (); // {index}\nkata_v }})"));
    }
    asked.iter().for_each(|(_, node)| edits.at(node.range.start, "(*{ let kata_v = &("));
    let built = paste.build(compiler, &edits.apply(&paste.text), Profile::QUICKEST)?;
    let Err(Refusal::Errors(errors)) = built else { return Ok(()) };

    let answers = errors.iter().filter_map(|error| {
        let name = error.message.strip_prefix("non-primitive cast: `&")?.split('`').next()?;
        let (_, index) = error.spans.first()?.text.first()?.text.split_once("// ")?;
        Some((index.parse::<usize>().ok()?, Type(Some(name.into()))))
    });
    for (index, ty) in answers {
        let Node { scope, text, .. } = &outline.nodes[index];
        let variable = scope.iter().copied().find(|&it| outline.nodes[it].text == *text);
        variable.into_iter().chain([index]).for_each(|it| outline.nodes[it].ty = ty.clone());
    }
    Ok(())
}
