//! What the words in a rule may stand for at one node.

use syn::Expr;

use super::calls;
use super::node::{Node, Syntax};
use super::ty::Type;
use crate::explain::repair::words;

/// Edits use only so many of the latest variables of a type.
const NEAREST: usize = 6;

/// `row` is what that word stands for in the same shape.
pub fn of(word: &str, node: Node, row: Option<&str>) -> Vec<String> {
    let is_outermost = node.depth() == 1;
    let is_named = |name: &String| words::of(node.text).any(|word| word == name);
    let admitted = |it: &Node| node.admits(it.text, *it);
    match word {
        "index" | "row" => indexes(node),
        // A column is declared just after its row.
        "column" => {
            Vec::from_iter(indexes(node).into_iter().take_while(|it| Some(&**it) != row).last())
        }
        "own" => indexes(node).into_iter().filter(is_named).collect(),
        "board" => names(node, |ty| ty.may_be("&mut Vec<Vec<char>>")),
        "grid" => names(node, |ty| is_outermost && ty.is_list()),
        "digit" => names(node, |ty| ty.is("char")),
        "stride" => {
            let is_added = |it: &Node| it.expression().is_some() && it.before().ends_with("+=");
            node.neighbours().filter(is_added).filter(admitted).map(Node::code).collect()
        }
        "table" => unused_tables(node),
        "flag" => {
            let is_flag =
                |it: &Node| it.ty.is("bool") && it.can_be_assigned() && !it.text.contains('[');
            node.neighbours().filter(is_flag).filter(admitted).map(Node::code).collect()
        }
        "blank" => blank_tests(node, "=="),
        "given" => blank_tests(node, "!="),
        "same" => place_tests(node, "=="),
        "other" => place_tests(node, "!="),
        "end" | "recursion" if !is_outermost || calls::recursions(node).is_empty() => Vec::new(),
        "end" => {
            let lengths = names(node, Type::is_list).into_iter().map(|list| list + ".len()");
            ["9".into(), "81".into()].into_iter().chain(lengths).collect()
        }
        "recursion" => {
            calls::recursions(node).into_iter().filter(admitted).map(Node::code).collect()
        }
        "jump" => jumps(node),
        "skip" if node.loops().next().is_some() => vec!["continue".into()],
        "skip" => Vec::from_iter(jumps(node).pop()),
        "reset" => node.variables().filter_map(reset).collect(),
        "unused" => calls::missing(node),
        _ => unreachable!("a rule has the word {word}"),
    }
}

pub fn names(node: Node, will_do: impl Fn(&Type) -> bool) -> Vec<String> {
    node.variables().filter(|it| will_do(&it.ty)).take(NEAREST).map(Node::code).collect()
}

/// The entries of tables, anywhere in the source, that could be written here too.
pub fn entries<'a>(node: Node<'a>, will_do: impl Fn(&Type) -> bool) -> Vec<Node<'a>> {
    let is_entry = |it: &Node| matches!(it.expression(), Some(Expr::Index(_))) && will_do(&it.ty);
    let mut found = Vec::<Node>::new();
    for entry in node.outline.nodes().filter(is_entry) {
        if found.iter().all(|it| it.text != entry.text) && node.admits(entry.text, entry) {
            found.push(entry);
        }
    }
    found
}

/// Every way to leave from here. A `return true` comes last.
pub fn jumps(node: Node) -> Vec<String> {
    let labels = node.loops().filter_map(|it| Some(it.text.strip_prefix('\'')?.split_once(':')?.0));
    let targets =
        node.loops().take(1).map(|_| String::new()).chain(labels.map(|it| format!(" '{it}")));
    let mut jumps =
        Vec::from_iter(targets.flat_map(|it| [format!("continue{it}"), format!("break{it}")]));
    let called = node.outwards().find(|it| it.is_called()).unwrap_or(node);
    let output = match called.signature() {
        Some(signature) => words::of(node.outline.text(&signature.output)).next(),
        None if called.text.contains("return;") => None,
        None => Some(if called.text.contains("return ") { "bool" } else { "_" }),
    };
    let returns: &[&str] = match output {
        None => &["return"],
        Some("bool") => &["return false", "return true"],
        Some("Option") => &["return None"],
        Some(_) => &[],
    };
    jumps.extend(returns.iter().map(|&it| it.into()));
    jumps
}

fn indexes(node: Node) -> Vec<String> {
    names(node, |ty| ty.may_be("usize"))
}

/// Those like the node's own table, with no entry that could be written here.
fn unused_tables(node: Node) -> Vec<String> {
    let own = words::of(node.text).next().and_then(|name| node.find(name));
    let mut tables = names(node, |ty| own.is_some_and(|own| ty.is_like(&own.ty)));
    let entries = entries(node, |_| true);
    tables.retain(|name| entries.iter().all(|it| words::of(it.text).next() != Some(name)));
    tables
}

/// Comparisons of a cell with a blank.
fn blank_tests(node: Node, sign: &str) -> Vec<String> {
    let mut tests = Vec::new();
    let values = node.variables().filter(|it| !it.ty.blanks().is_empty()).take(4);
    for cell in values.chain(entries(node, Type::is_cell)) {
        let value = format!("{}{}", if cell.ty.is_reference() { "*" } else { "" }, cell.text);
        tests.extend(cell.ty.blanks().iter().map(|blank| format!("{value} {sign} {blank}")));
    }
    tests
}

/// Comparisons of a cell's place with another, since a cell must not clash with itself.
fn place_tests(node: Node, sign: &str) -> Vec<String> {
    let (mut tests, indexes) = (Vec::new(), indexes(node));
    for cell in entries(node, Type::is_cell) {
        let Some((_, place)) = cell.text.trim_end_matches(']').split_once('[') else { continue };
        let Some((a, b)) = place.split_once("][") else { continue };
        for pair in indexes.windows(2).filter(|pair| pair.iter().all(|it| it != a && it != b)) {
            tests.push(format!("({a}, {b}) {sign} ({}, {})", pair[1], pair[0]));
        }
    }
    tests
}

/// The statement that gives a variable its first value again.
fn reset(variable: Node) -> Option<String> {
    let Syntax::Variable { is_mutable: true, value } = variable.syntax else { return None };
    let (name, value) = (variable.text, variable.outline.text(value?));
    Some(match name.starts_with(char::is_uppercase) {
        true => format!("unsafe {{ {name} = {value} }};"),
        false if value.ends_with("new()") => format!("{name}.clear();"),
        false => format!("{name} = {value};"),
    })
}
