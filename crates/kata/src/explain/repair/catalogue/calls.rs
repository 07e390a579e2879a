//! Calls to the source's own functions.

use syn::{Expr, FnArg, PatType, Signature};

use super::node::Node;
use crate::explain::repair::words;

/// One of the source's functions.
#[derive(Clone, Copy)]
pub struct OwnFunction<'a> {
    node: Node<'a>,
    signature: &'a Signature,
}

/// The function that the node calls.
pub fn called(node: Node) -> Option<OwnFunction> {
    let (name, is_method) = match node.expression()? {
        Expr::Call(call) => (words::of(node.list.text(&call.func)).last()?, false),
        Expr::MethodCall(call) => (node.list.text(&call.method), true),
        _ => return None,
    };
    functions(node).find(|OwnFunction { signature, .. }| {
        signature.ident == name && signature.receiver().is_some() == is_method
    })
}

/// The call, made to each other function that takes the same arguments.
pub fn alike(node: Node) -> Vec<String> {
    let Some(OwnFunction { signature: own, .. }) = called(node) else { return Vec::new() };
    let types = |function| parameters(function).map(|parameter| &parameter.ty);
    let others = functions(node).filter(|other| {
        other.signature.ident != own.ident
            && other.signature.output == own.output
            && types(other.signature).eq(types(own))
            && (other.node.is_reached() || is_helper(other.signature))
    });
    let name = own.ident.to_string();
    others
        .map(|other| words::replace(node.text, &name, &other.signature.ident.to_string()))
        .collect()
}

/// The calls in the node's function that may lead back to it.
pub fn recursions(node: Node) -> Vec<Node> {
    let Some(own) = node.function().signature() else { return Vec::new() };
    let names_own = |callee: OwnFunction| words::of(callee.node.text).any(|word| own.ident == word);
    node.neighbours().filter(|&call| called(call).is_some_and(names_own)).collect()
}

/// Calls to the helpers that nothing calls, where variables have the names of their parameters.
pub fn missing(node: Node) -> Vec<String> {
    let argument = |parameter: &PatType| {
        let variable = node.find(words::of(node.list.text(&parameter.pat)).last()?)?;
        let is_asked = |borrow: &&str| node.list.text(&parameter.ty).starts_with(borrow);
        let borrow =
            ["&mut ", "&"].into_iter().find(is_asked).filter(|_| !variable.ty.is_reference());
        Some(format!("{}{}", borrow.unwrap_or_default(), variable.text))
    };
    let call = |OwnFunction { node: function, signature }| {
        let arguments = parameters(signature).map(argument).collect::<Option<Vec<_>>>()?;
        let is_in_impl = function.parent().is_some_and(|item| item.text.starts_with("impl"));
        let owner = if is_in_impl { "Self::" } else { "" };
        let owner = signature.receiver().map_or(owner, |_| "self.");
        Some(format!("{owner}{}({})", signature.ident, arguments.join(", ")))
    };
    functions(node)
        .filter(|function| !function.node.is_reached() && is_helper(function.signature))
        .filter_map(call)
        .collect()
}

/// A function that takes only the board may be a second solution. Calling that would mend nothing.
fn is_helper(function: &Signature) -> bool {
    let only_looks = |parameter: &PatType| match &*parameter.ty {
        syn::Type::Reference(reference) => reference.mutability.is_none(),
        _ => false,
    };
    function.inputs.len() > 1
        || function.receiver().is_some()
        || parameters(function).any(only_looks)
}

fn functions(node: Node) -> impl Iterator<Item = OwnFunction> {
    node.list.nodes().filter_map(|node| Some(OwnFunction { node, signature: node.signature()? }))
}

/// All but `self`.
fn parameters(function: &Signature) -> impl Iterator<Item = &PatType> {
    function.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(parameter) => Some(parameter),
        FnArg::Receiver(_) => None,
    })
}
