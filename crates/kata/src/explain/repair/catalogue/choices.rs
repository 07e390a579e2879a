//! What the words in a rule may stand for at one node.

use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};
use syn::Expr;

use super::calls;
use super::node::{Node, Syntax};
use super::ty::Type;
use crate::explain::repair::words;

/// Edits use only so many of the latest variables of a type.
const MOST_VARIABLES: usize = 6;

/// A word on the right of a rule, which is written there as `$index`, `$row` and so on.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placeholder {
    /// A variable that can index a list.
    Index,
    /// The same, where `Column` is to be the variable declared just after it.
    Row,
    Column,
    /// An index that the node uses already.
    Own,
    /// The board that a solver was given.
    Board,
    /// A list that could be the solver's own copy of the board.
    Grid,
    /// A variable that holds a `char`.
    Digit,
    /// What the function adds with `+=` somewhere.
    Stride,
    /// A table like the node's own, which is not yet used here.
    Table,
    /// A `bool` that can be assigned to.
    Flag,
    /// A test that a cell is blank, or that it is not.
    Blank,
    Given,
    /// A test that two cells are the same one, or that they are not.
    Same,
    Other,
    /// The index at which a recursion could stop.
    End,
    /// A call that may lead back to this function.
    Recursion,
    /// Any `continue`, `break` or `return`.
    Jump,
    /// The jump that passes over one cell.
    Skip,
    /// A statement that gives a variable its first value again.
    Reset,
    /// A call to a helper that nothing calls.
    Unused,
}

impl Placeholder {
    pub fn named(word: &str) -> Option<Placeholder> {
        Placeholder::deserialize(StrDeserializer::<value::Error>::new(word)).ok()
    }

    /// The code that it may stand for at this node. `row` is what `$row` stands for in the same shape.
    pub fn choices(self, node: Node, row: Option<&str>) -> Vec<String> {
        use Placeholder::*;

        let is_outermost = node.depth() == 1;
        match self {
            Index | Row => indexes(node),
            Column => {
                let later = indexes(node).into_iter().take_while(|name| Some(&**name) != row);
                Vec::from_iter(later.last())
            }
            Own => {
                let is_used = |name: &String| words::of(node.text).any(|word| word == name);
                indexes(node).into_iter().filter(is_used).collect()
            }
            Board => names(node, |ty| ty.may_be("&mut Vec<Vec<char>>")),
            Grid => names(node, |ty| is_outermost && ty.is_list()),
            Digit => names(node, |ty| ty.is("char")),
            Stride => copies(node, node.neighbours().filter(is_stride)),
            Table => unused_tables(node),
            Flag => copies(node, node.neighbours().filter(is_flag)),
            Blank => blank_tests(node, "=="),
            Given => blank_tests(node, "!="),
            Same => place_tests(node, "=="),
            Other => place_tests(node, "!="),
            End | Recursion if !is_outermost || calls::recursions(node).is_empty() => Vec::new(),
            End => {
                let lengths = names(node, Type::is_list).into_iter().map(|list| list + ".len()");
                ["9".into(), "81".into()].into_iter().chain(lengths).collect()
            }
            Recursion => copies(node, calls::recursions(node).into_iter()),
            Jump => jumps(node),
            Skip if node.loops().next().is_some() => vec!["continue".into()],
            Skip => Vec::from_iter(jumps(node).pop()),
            Reset => node.variables().filter_map(reset).collect(),
            Unused => calls::missing(node),
        }
    }
}

/// The code of those of the other nodes that could be written here too.
fn copies<'a>(here: Node, others: impl Iterator<Item = Node<'a>>) -> Vec<String> {
    others.filter(|&other| here.admits(other.text, other)).map(Node::code).collect()
}

fn is_stride(node: &Node) -> bool {
    node.expression().is_some() && node.before().ends_with("+=")
}

fn is_flag(node: &Node) -> bool {
    node.ty.is("bool") && node.can_be_assigned() && !node.text.contains('[')
}

/// The latest variables of a type that will do.
pub fn names(node: Node, will_do: impl Fn(&Type) -> bool) -> Vec<String> {
    node.variables()
        .filter(|variable| will_do(&variable.ty))
        .take(MOST_VARIABLES)
        .map(Node::code)
        .collect()
}

/// The entries of tables, anywhere in the source, that could be written here too.
pub fn entries<'a>(node: Node<'a>, will_do: impl Fn(&Type) -> bool) -> Vec<Node<'a>> {
    let is_entry =
        |other: &Node| matches!(other.expression(), Some(Expr::Index(_))) && will_do(&other.ty);
    let mut found = Vec::<Node>::new();
    for entry in node.list.nodes().filter(is_entry) {
        if found.iter().all(|known| known.text != entry.text) && node.admits(entry.text, entry) {
            found.push(entry);
        }
    }
    found
}

/// Every way to leave from here. A `return true` comes last.
pub fn jumps(node: Node) -> Vec<String> {
    let labels =
        node.loops().filter_map(|outer| Some(outer.text.strip_prefix('\'')?.split_once(':')?.0));
    let innermost = node.loops().next().map(|_| String::new());
    let targets = innermost.into_iter().chain(labels.map(|label| format!(" '{label}")));
    let mut jumps = Vec::new();
    for target in targets {
        jumps.extend([format!("continue{target}"), format!("break{target}")]);
    }
    let called = node.outwards().find(|outer| outer.is_called()).unwrap_or(node);
    let output = match called.signature() {
        Some(signature) => words::of(node.list.text(&signature.output)).next(),
        None if called.text.contains("return;") => None,
        None => Some(if called.text.contains("return ") { "bool" } else { "_" }),
    };
    let returns: &[&str] = match output {
        None => &["return"],
        Some("bool") => &["return false", "return true"],
        Some("Option") => &["return None"],
        Some(_) => &[],
    };
    jumps.extend(returns.iter().map(|&jump| jump.into()));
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
    tables.retain(|name| entries.iter().all(|entry| words::of(entry.text).next() != Some(name)));
    tables
}

/// Comparisons of a cell with a blank.
fn blank_tests(node: Node, sign: &str) -> Vec<String> {
    let mut tests = Vec::new();
    let values = node.variables().filter(|variable| !variable.ty.blanks().is_empty()).take(4);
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
        for pair in
            indexes.windows(2).filter(|pair| pair.iter().all(|index| index != a && index != b))
        {
            tests.push(format!("({a}, {b}) {sign} ({}, {})", pair[1], pair[0]));
        }
    }
    tests
}

/// The statement that gives a variable its first value again.
fn reset(variable: Node) -> Option<String> {
    let Syntax::Variable { is_mutable: true, value } = variable.syntax else { return None };
    let (name, value) = (variable.text, variable.list.text(value?));
    Some(match name.starts_with(char::is_uppercase) {
        true => format!("unsafe {{ {name} = {value} }};"),
        false if value.ends_with("new()") => format!("{name}.clear();"),
        false => format!("{name} = {value};"),
    })
}

#[cfg(test)]
mod tests {
    use super::Placeholder;

    #[test]
    fn every_word_in_a_rule_is_a_placeholder() {
        for rest in include_str!("rules.rs").split('$').skip(1) {
            let word = rest.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap();
            assert!(word.len() == 1 || Placeholder::named(word).is_some(), "${word}");
        }
    }
}
