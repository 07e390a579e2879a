//! Calls to the source's own functions.

use syn::{Expr, FnArg, PatType, Signature};

use super::node::Node;
use crate::explain::repair::words;

/// The function that the node calls, and its signature.
pub fn called<'a>(node: Node<'a>) -> Option<(Node<'a>, &'a Signature)> {
    let (name, is_method) = match node.expression()? {
        Expr::Call(call) => (words::of(node.outline.text(&call.func)).last()?, false),
        Expr::MethodCall(call) => (node.outline.text(&call.method), true),
        _ => return None,
    };
    functions(node).find(|(_, it)| it.ident == name && it.receiver().is_some() == is_method)
}

/// The call, made to each other function that takes the same arguments.
pub fn alike(node: Node) -> Vec<String> {
    let Some((_, own)) = called(node) else { return Vec::new() };
    let others = functions(node).filter(|&(function, other)| {
        other.ident != own.ident
            && other.output == own.output
            && parameters(other).map(|it| &it.ty).eq(parameters(own).map(|it| &it.ty))
            && (function.is_reached() || is_helper(other))
    });
    let name = own.ident.to_string();
    others.map(|(_, other)| words::replace(node.text, &name, &other.ident.to_string())).collect()
}

/// The calls in the node's function that may lead back to it.
pub fn recursions(node: Node) -> Vec<Node> {
    let Some(own) = node.function().signature() else { return Vec::new() };
    let names_it = |function: Node| words::of(function.text).any(|word| own.ident == word);
    node.neighbours().filter(|&it| called(it).is_some_and(|(it, _)| names_it(it))).collect()
}

/// Calls to the helpers that nothing calls, where variables have the names of their parameters.
pub fn missing(node: Node) -> Vec<String> {
    let argument = |parameter: &PatType| {
        let variable = node.find(words::of(node.outline.text(&parameter.pat)).last()?)?;
        let is_asked = |borrow: &&str| node.outline.text(&parameter.ty).starts_with(borrow);
        let borrow =
            ["&mut ", "&"].into_iter().find(is_asked).filter(|_| !variable.ty.is_reference());
        Some(format!("{}{}", borrow.unwrap_or_default(), variable.text))
    };
    let call = |(function, signature): (Node, &Signature)| {
        let arguments = parameters(signature).map(argument).collect::<Option<Vec<_>>>()?;
        let is_in_impl = function.parent().is_some_and(|it| it.text.starts_with("impl"));
        let owner = if is_in_impl { "Self::" } else { "" };
        let owner = signature.receiver().map_or(owner, |_| "self.");
        Some(format!("{owner}{}({})", signature.ident, arguments.join(", ")))
    };
    functions(node)
        .filter(|&(it, own)| !it.is_reached() && is_helper(own))
        .filter_map(call)
        .collect()
}

/// A function that takes only the board may be a second solution. Calling that would mend nothing.
fn is_helper(function: &Signature) -> bool {
    let only_looks =
        |it: &PatType| matches!(&*it.ty, syn::Type::Reference(it) if it.mutability.is_none());
    function.inputs.len() > 1
        || function.receiver().is_some()
        || parameters(function).any(only_looks)
}

fn functions<'a>(node: Node<'a>) -> impl Iterator<Item = (Node<'a>, &'a Signature)> {
    node.outline.nodes().filter_map(|it| Some((it, it.signature()?)))
}

/// All but `self`.
fn parameters(function: &Signature) -> impl Iterator<Item = &PatType> {
    function.inputs.iter().filter_map(|it| if let FnArg::Typed(it) = it { Some(it) } else { None })
}
