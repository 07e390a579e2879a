//! Fits code to the left side of a rule, and writes out its right side.

use std::collections::BTreeMap;

use syn::Expr;

use super::choices::Placeholder;
use super::node::Node;
use super::rules::Rule;
use crate::explain::repair::brackets;

/// The code that each letter or word of a shape stands for.
pub type Bound = BTreeMap<&'static str, String>;

/// All that the rule makes of the node, which is nothing if it has another shape.
pub fn apply(rule: &Rule, node: Node) -> Vec<String> {
    fit(rule, node).map_or(Vec::new(), |bound| write(rule, &bound, node))
}

pub fn fit(rule: &Rule, node: Node) -> Option<Bound> {
    fit_rest(rule.from, node.text, node)
}

/// The rule's shapes, with each of the choices that there are at this node for their words.
pub fn write(rule: &Rule, bound: &Bound, node: Node) -> Vec<String> {
    rule.to.iter().flat_map(|shape| write_rest(shape, bound, node)).collect()
}

/// Fits the end of a shape to the end of a node. Spaces do not count.
fn fit_rest(shape: &'static str, code: &str, whole: Node) -> Option<Bound> {
    let (shape, code) = (shape.trim_start(), code.trim_start());
    let Some(shape) = shape.strip_prefix('$') else {
        let Some(symbol) = shape.chars().next() else { return code.is_empty().then(Bound::new) };
        return fit_rest(&shape[1..], code.strip_prefix(symbol)?, whole);
    };
    let ((letter, rest), at) = (shape.split_at(1), whole.range.end - code.len());
    let parts = whole.list.within(at..at + 1).filter(|&part| whole.holds(part));
    parts.filter(|&part| suits(letter, part, whole)).find_map(|part| {
        let mut bound = fit_rest(rest, &code[part.text.len()..], whole)?;
        bound.insert(letter, brackets::around(&part.code()));
        Some(bound)
    })
}

fn suits(letter: &str, part: Node, whole: Node) -> bool {
    let Some(expression) = part.expression() else { return false };
    // A letter alone is for a value that is worked out.
    let is_worked_out = part.is_value() && !matches!(expression, Expr::Lit(_) | Expr::Paren(_));
    let is_operand =
        matches!(part.parent().and_then(Node::expression), Some(Expr::Binary(_) | Expr::Unary(_)));
    match letter {
        _ if part.index == whole.index && !is_worked_out => false,
        "n" | "m" => part.ty.is_number(),
        "p" => part.ty.is("bool"),
        "c" => part.ty.is("char"),
        "w" => part.ty.is("bool") && !is_operand,
        "N" => part.ty.is_number() && part.can_be_assigned(),
        "P" => part.ty.is("bool") && part.can_be_assigned(),
        _ => true,
    }
}

/// A word stands for the same choice all through a shape.
fn write_rest(shape: &'static str, bound: &Bound, node: Node) -> Vec<String> {
    let Some((before, rest)) = shape.split_once('$') else { return vec![shape.into()] };
    let (word, rest) =
        rest.split_at(rest.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(rest.len()));
    let choices = match Placeholder::named(word).filter(|_| !bound.contains_key(word)) {
        Some(placeholder) => placeholder.choices(node, bound.get("row").map(String::as_str)),
        None => Vec::from_iter(bound.get(word).cloned()),
    };
    let with = |choice: String| {
        let mut bound = bound.clone();
        bound.insert(word, choice.clone());
        write_rest(rest, &bound, node).into_iter().map(move |end| format!("{before}{choice}{end}"))
    };
    choices.into_iter().flat_map(with).collect()
}
