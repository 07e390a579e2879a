//! Edits that add a statement or an operand.

use syn::Expr;

use super::calls;
use super::node::Node;
use super::rewrites::siblings;
use super::rules::{self, Rule};
use super::shape::{self, Bound};
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Edit, EditKind, TextChange};
use crate::explain::repair::words;

/// Code of more lines is never undone, and is repeated only for another cell.
const MOST_LINES_UNDONE: usize = 5;
/// Code of more lines is never copied.
pub const MOST_LINES_COPIED: usize = 16;

/// The gaps in the node's function where this code of it makes sense.
pub fn gaps<'a>(node: Node<'a>, code: &str) -> impl DoubleEndedIterator<Item = Node<'a>> {
    node.neighbours().filter(move |gap| gap.is_gap() && gap.is_optional() && gap.admits(code, node))
}

/// The new statements that suit a gap.
pub fn in_gap(gap: Node) -> Vec<Edit> {
    let before = gap.previous();
    let follows =
        |call| before.is_some_and(|above| above.holds(call) && !above.text.contains('\n'));
    let suitable = [
        (calls::recursions(gap).into_iter().any(follows), rules::AFTER_A_RECURSION),
        (before.is_none_or(|above| above.text.starts_with("let ")), rules::EARLY),
        (gap.next().is_none(), rules::LAST),
        (true, rules::ANYWHERE),
    ];
    let rules = suitable.into_iter().filter(|(suits, _)| *suits).flat_map(|(_, rules)| rules);
    rules.flat_map(|rule| insertions(rule, &Bound::new(), gap)).collect()
}

/// The statements that an expression calls for, as a test of a set calls for an insertion.
pub fn companions(node: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rule in rules::COMPANIONS {
        let Some(bound) = shape::fit(rule, node) else { continue };
        let suits = |gap: &Node| {
            let is_end_or_node = |side: Option<Node>| side.is_none_or(|side| side.holds(node));
            rule.kind == EditKind::Undo
                || is_end_or_node(gap.previous())
                || is_end_or_node(gap.next())
        };
        edits.extend(
            gaps(node, node.text).filter(suits).flat_map(|gap| insertions(rule, &bound, gap)),
        );
    }
    edits
}

fn insertions(rule: &Rule, bound: &Bound, gap: Node) -> Vec<Edit> {
    let codes = shape::write(rule, bound, gap).into_iter();
    codes.map(|code| Edit::new(rule.kind, rule.rarity, gap.becomes(&code))).collect()
}

/// Repeats each statement and each operand that holds an entry or a call, with a sibling in its
/// place, as for the third of three tables.
pub fn repeats(node: Node) -> Vec<Edit> {
    let (mut edits, mut siblings) = (Vec::new(), siblings(node));
    if calls::called(node).is_some() {
        siblings.extend(calls::missing(node).into_iter().map(|call| (call, Common)));
    }
    // A long statement is about its cells, and not about every table that it has.
    let longest = if node.ty.is("char") { MOST_LINES_COPIED } else { MOST_LINES_UNDONE };
    for whole in node.outwards().take_while(|outer| outer.text.lines().count() <= longest) {
        let (code, parent) = (whole.code(), whole.parent().unwrap_or(whole));
        let is_long = code.lines().count() > MOST_LINES_UNDONE;
        let gap = whole.next().filter(|gap| gap.is_gap() && whole.is_optional());
        for (sibling, rarity) in &siblings {
            let (copy, rarity) =
                (words::replace(&code, node.text, sibling), if is_long { Rare } else { *rarity });
            if parent.text.contains(if is_long { sibling } else { &copy }) {
                continue;
            }
            let statement =
                gap.filter(|gap| gap.admits(&copy, whole)).map(|gap| gap.becomes(&copy));
            let site = if parent.expression().is_some() { parent.site() } else { whole.site() };
            let operand =
                |joint| TextChange { site, ..whole.becomes(&format!("{code} {joint} {copy}")) };
            let changes = statement.into_iter().chain(joints(whole).into_iter().map(operand));
            edits.extend(changes.map(|change| Edit::new(EditKind::Step, rarity, change)));
        }
    }
    edits
}

/// What could join a further operand to this one: the operator before it, or any if it is alone.
fn joints(node: Node) -> Vec<&'static str> {
    match node.parent().and_then(Node::expression) {
        Some(Expr::Binary(_)) => {
            Vec::from_iter(["||", "&&", "|"].into_iter().find(|sign| node.before().ends_with(sign)))
        }
        Some(Expr::Unary(_) | Expr::Paren(_)) => Vec::new(),
        _ if node.text.contains("&&") || node.text.contains("||") => Vec::new(),
        _ if node.ty.is("bool") && node.is_value() => vec!["||", "&&"],
        _ => Vec::new(),
    }
}

/// Adds the inverse of a row of statements. That is likeliest after a call that may recurse.
pub fn undos(row: &[Node]) -> Vec<Edit> {
    let (codes, likeliest) = match row {
        [statement] => (inverses(*statement), Common),
        _ => {
            let firsts = row.iter().filter_map(|&statement| inverses(statement).into_iter().next());
            (vec![Vec::from_iter(firsts).join("\n")], Occasional)
        }
    };
    let (recursions, mut edits) = (calls::recursions(row[0]), Vec::new());
    for code in codes.iter().filter(|code| !code.is_empty()) {
        for gap in gaps(row[0], code) {
            let between = row[0].range.end..gap.range.start;
            let follows = recursions.iter().any(|call| between.contains(&call.range.start));
            edits.push(Edit::new(
                EditKind::Undo,
                if follows { likeliest } else { Rare },
                gap.becomes(code),
            ));
        }
    }
    edits
}

/// The statement with one of its parts reversed. A call may be undone by itself, or by a like one.
fn inverses(statement: Node) -> Vec<String> {
    let (code, mut inverses) = (statement.code(), Vec::new());
    let parts = statement.list.within(statement.range.clone());
    for part in parts.filter(|_| code.lines().count() <= MOST_LINES_UNDONE) {
        let by_rule = rules::INVERSES.iter().flat_map(|rule| shape::apply(rule, part));
        let all = by_rule.chain(calls::alike(part)).chain(calls::called(part).map(|_| part.code()));
        inverses.extend(all.map(|inverse| code.replace(&part.code(), &inverse)));
    }
    inverses
}
