//! Fits code to the left side of a rule, and writes out its right side.

use syn::Expr;

use super::outline::{Node, Outline};
use super::rules::Rule;
use super::scope::Scope;
use crate::explain::repair::brackets;

/// The code that a letter of a rule stands for.
struct Bound<'o, 'a> {
    letter: &'static str,
    node: &'o Node<'a>,
}

pub fn fits(rule: &Rule, Scope { outline, node }: Scope) -> bool {
    fit(outline, rule.from, node.range.start, node).is_some()
}

/// All that the rule makes of the node, which is nothing if it has another shape.
pub fn apply(rule: &Rule, scope: Scope) -> Vec<String> {
    apply_at(rule, scope, scope)
}

/// The same, to be written in another scope.
pub fn apply_at(rule: &Rule, Scope { outline, node }: Scope, scope: Scope) -> Vec<String> {
    let Some(bound) = fit(outline, rule.from, node.range.start, node) else { return Vec::new() };
    let write = |shape: &&str| {
        let mut codes = fill(shape.replace("$box", "$row / 3 * 3 + $column / 3"), scope);
        for Bound { letter, node } in &bound {
            let code = brackets::around(&outline.copy(node.range.clone()));
            codes.iter_mut().for_each(|it| *it = it.replace(letter, &code));
        }
        codes
    };
    rule.to.iter().flat_map(write).collect()
}

/// The shape with each choice for its words, and with its letters left in.
fn fill(shape: String, scope: Scope) -> Vec<String> {
    let words =
        shape.split('$').skip(1).filter_map(|it| it.split(|c: char| !c.is_alphabetic()).next());
    let shapes = match words.into_iter().find(|word| word.len() > 1) {
        None => return vec![shape],
        Some("row" | "column") => {
            let with =
                |[row, column]: [&str; 2]| shape.replace("$row", row).replace("$column", column);
            Vec::from_iter(scope.pairs().into_iter().map(with))
        }
        // Two of these in a shape may differ.
        Some("index") => {
            scope.choices("index").iter().map(|it| shape.replacen("$index", it, 1)).collect()
        }
        Some(word) => {
            scope.choices(word).iter().map(|it| shape.replace(&format!("${word}"), it)).collect()
        }
    };
    shapes.into_iter().flat_map(|shape| fill(shape, scope)).collect()
}

/// Fits the rest of the shape to the rest of the node, from this byte on. Spaces do not count.
fn fit<'o, 'a>(
    outline: &'o Outline<'a>,
    shape: &'static str,
    at: usize,
    whole: &Node,
) -> Option<Vec<Bound<'o, 'a>>> {
    let (shape, code) = (shape.trim_start(), outline.source[at..whole.range.end].trim_start());
    let at = whole.range.end - code.len();
    if shape.is_empty() {
        return code.is_empty().then(Vec::new);
    } else if !shape.starts_with('$') {
        return code.starts_with(&shape[..1]).then(|| fit(outline, &shape[1..], at + 1, whole))?;
    }
    let (letter, rest) = shape.split_at(2);
    let nodes = outline.within(at..at + 1).iter().filter(|node| whole.holds(node));
    nodes.filter(|node| suits(outline, letter, node, whole)).find_map(|node| {
        let mut bound = fit(outline, rest, node.range.end, whole)?;
        bound.push(Bound { letter, node });
        Some(bound)
    })
}

fn suits<'a>(outline: &Outline<'a>, letter: &str, node: &Node<'a>, whole: &Node) -> bool {
    let Some(expression) = node.expression() else { return false };
    let parent = outline.parent(node).and_then(Node::expression);
    // A letter alone is for a value that is worked out.
    let is_alone = node.range == whole.range;
    if is_alone && (!outline.is_value(node) || matches!(expression, Expr::Lit(_) | Expr::Paren(_)))
    {
        return false;
    }
    match letter {
        "$n" | "$m" => node.ty.is_number(),
        "$p" | "$q" => node.ty.is("bool"),
        "$c" => node.ty.is("char"),
        "$w" => node.ty.is("bool") && !matches!(parent, Some(Expr::Binary(_) | Expr::Unary(_))),
        "$N" => node.ty.is_number() && Scope { outline, node }.can_change(),
        "$P" => node.ty.is("bool") && Scope { outline, node }.can_change(),
        _ => true,
    }
}
