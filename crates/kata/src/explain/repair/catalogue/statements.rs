//! Edits that add, repeat, move or remove a statement.

use std::ops::Range;

use syn::{Expr, Stmt};

use super::expressions::siblings;
use super::outline::{Node, Syntax};
use super::scope::Scope;
use super::{rules, shape};
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity, Site};
use crate::explain::repair::words;

/// Code of more lines is never undone, and is repeated only for another cell.
const SHORT: usize = 5;
/// Code of more lines is never copied.
const LONGEST: usize = 16;

/// The new statements that suit a gap.
pub fn in_gap(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let Syntax::Gap { is_first, is_last } = node.syntax else { return Vec::new() };
    let before = beside(scope).next().filter(|_| !is_first);
    let follows = |call: &&Node| before.is_some_and(|it| it.holds(call) && !it.text.contains('\n'));
    let suitable = [
        (scope.recursions().iter().any(follows), rules::AFTER_A_RECURSION),
        (before.is_none_or(|it| it.text.starts_with("let ")), rules::EARLY),
        (is_last, rules::LAST),
        (true, rules::ANYWHERE),
    ];
    let mut edits = Vec::new();
    for rule in suitable.into_iter().filter(|(suits, _)| *suits).flat_map(|(_, rules)| rules) {
        let codes = shape::apply(rule, scope).into_iter();
        edits.extend(codes.map(|it| Edit::new(rule.kind, rule.rarity, outline.change(node, &it))));
    }
    edits
}

/// The statements that an expression calls for, as a test of a set calls for an insertion.
pub fn companions(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rule in rules::COMPANIONS.iter().filter(|rule| shape::fits(rule, scope)) {
        for gap in gaps(scope, node.text) {
            let is_inner = matches!(gap.syntax, Syntax::Gap { is_first: false, is_last: false });
            if !is_inner
                || rule.kind == Kind::Undo
                || beside(scope.at(gap)).any(|it| it.holds(node))
            {
                let codes = shape::apply_at(rule, scope, scope.at(gap)).into_iter();
                edits.extend(
                    codes.map(|it| Edit::new(rule.kind, rule.rarity, outline.change(gap, &it))),
                );
            }
        }
    }
    edits
}

/// Repeats each statement and each operand that holds an entry or a call, with a sibling in its
/// place, as for the third of three tables.
pub fn repeats(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let (mut edits, mut siblings) = (Vec::new(), siblings(scope));
    if scope.called().is_some() {
        siblings.extend(scope.choices("unused").into_iter().map(|call| (call, Common)));
    }
    for whole in outline.outwards(node).filter(|it| it.text.lines().count() <= LONGEST) {
        let (code, parent) =
            (outline.copy(whole.range.clone()), outline.parent(whole).unwrap_or(whole));
        let is_long = code.lines().count() > SHORT;
        let gap = outline.within(whole.range.end..parent.range.end).first();
        for (sibling, rarity) in
            siblings.iter().filter(|(it, _)| !parent.text.contains(it) || !is_long)
        {
            let copy = words::replace(&code, node.text, sibling);
            if parent.text.contains(&copy) || is_long && !node.ty.is("char") {
                continue;
            }
            let rarity = if is_long { Rare } else { *rarity };
            if let Some(gap) = gap.filter(|_| is_optional(scope.at(whole))) {
                let is_admitted = scope.at(gap).admits(&copy, whole);
                edits.extend(
                    is_admitted.then(|| Edit::new(Kind::Step, rarity, outline.change(gap, &copy))),
                );
            }
            for operator in joints(scope.at(whole)) {
                let (end, text) = (whole.range.end, format!("{} {operator} {copy}", &code));
                let site =
                    outline.site(if parent.expression().is_some() && parent.range.end == end {
                        parent
                    } else {
                        whole
                    });
                let change = Change { site, ..outline.change(whole, &text) };
                edits.push(Edit::new(Kind::Step, rarity, change));
            }
        }
    }
    edits
}

/// What could join a further operand to this one: the operator before it, or any if it is alone.
fn joints<'a>(Scope { outline, node }: Scope<'_, 'a>) -> Vec<&'a str> {
    let parent = outline.parent(node).and_then(Node::expression);
    let before = outline.source[..node.range.start].trim_end();
    match parent {
        Some(Expr::Binary(it)) => {
            let operator = outline.text(&it.op);
            Vec::from_iter(
                (["||", "&&", "|"].contains(&operator) && before.ends_with(operator))
                    .then_some(operator),
            )
        }
        Some(Expr::Unary(_) | Expr::Paren(_)) => Vec::new(),
        _ if node.text.contains("&&") || node.text.contains("||") => Vec::new(),
        _ if node.ty.is("bool") && outline.is_value(node) => vec!["||", "&&"],
        _ => Vec::new(),
    }
}

/// Removes, moves and undoes each statement of a block, and each row of like ones.
pub fn of_block(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let statements = outline.children(node).filter(|it| matches!(it.syntax, Syntax::Statement(_)));
    let (statements, mut edits) = (Vec::from_iter(statements), Vec::new());
    let is_simple = |it: &Node| is_optional(scope.at(it)) && !it.text.contains('{');
    let is_table = |it: &Node| it.text.starts_with("let mut ") || it.text.starts_with("let (mut ");
    let rows =
        statements.chunk_by(|a, b| is_simple(a) && is_simple(b) || is_table(a) && is_table(b));
    for row in statements.chunks(1).chain(rows.filter(|row| row.len() > 1)) {
        let (scope, range) = (scope.at(row[0]), row[0].range.start..row[row.len() - 1].range.end);
        let Range { start, end } = range;
        let site = outline.site(row[0]).map(|site| Site { start, end, ..site });
        let (removal, code) = (Change::new(range.clone(), "", site), outline.copy(range));
        if is_table(row[0]) {
            edits.extend(across_a_loop(scope, Change { site: None, ..removal }, &code));
        } else if is_optional(scope) {
            edits.extend((row.len() == 1).then(|| Edit::new(Kind::Extra, Common, removal.clone())));
            edits.extend(moves(scope, &removal, &code));
            edits.extend(undos(scope, row));
        }
    }
    edits
}

/// Moves code past a few statements, or into or out of a block.
fn moves<'a>(
    scope @ Scope { outline, node }: Scope<'_, 'a>,
    removal: &Change,
    code: &str,
) -> Vec<Edit> {
    let depth = |node: &Node<'a>| {
        outline.outwards(node).filter(|it| matches!(it.syntax, Syntax::Block)).count()
    };
    let code = if code.ends_with([';', '}']) { code.into() } else { format!("{code};") };
    let Range { start, end } = removal.range;
    let move_to = |gap: &Node<'a>| {
        let (at, here, there) = (gap.range.start, depth(node), depth(gap));
        let between = if at < end { at.min(start)..start } else { end..at };
        let passed = outline.within(between.clone()).iter().filter(|it| {
            matches!(it.syntax, Syntax::Statement(_))
                && it.range.end <= between.end
                && depth(it) <= here.max(there)
        });
        let rarity = match (here.abs_diff(there), passed.count()) {
            _ if (start..=end).contains(&at) => return None,
            (0, 0) if outline.parent(gap)?.holds(node) => return None,
            (0 | 1, 0 | 1) => Common,
            (0 | 1, 2 | 3) => Occasional,
            (0..=2, 0..=6) => Rare,
            _ => return None,
        };
        Some(Edit {
            kind: Kind::Move,
            rarity,
            changes: vec![removal.clone(), outline.change(gap, &code)],
        })
    };
    gaps(scope, &code).filter(|_| code.lines().count() <= LONGEST).filter_map(move_to).collect()
}

/// Moves declarations out of their loop, or into the next.
fn across_a_loop(scope @ Scope { outline, .. }: Scope, removal: Change, code: &str) -> Vec<Edit> {
    let all = || scope.neighbours().filter(|it| matches!(it.syntax, Syntax::Gap { .. }));
    let before = |own: &Node| all().filter(|gap| gap.range.start <= own.range.start).last();
    let next = scope.neighbours().find(|it| it.is_loop() && it.range.start >= removal.range.end);
    let inside = next
        .and_then(|next| all().find(|gap| next.holds(gap) && gap.range.start > next.range.start));
    let move_to = |gap| {
        let changes = vec![removal.clone(), outline.change(gap, code)];
        Edit { kind: Kind::Move, rarity: Occasional, changes }
    };
    scope.loops().next().and_then(before).into_iter().chain(inside).map(move_to).collect()
}

/// Adds the inverse of some statements. That is likeliest after a call that may recurse.
fn undos<'o, 'a>(
    scope @ Scope { outline, node }: Scope<'o, 'a>,
    row: &[&'o Node<'a>],
) -> Vec<Edit> {
    let inverses = |statement: &&'o Node<'a>| {
        let code = outline.copy(statement.range.clone());
        let mut inverses = Vec::new();
        for part in
            outline.within(statement.range.clone()).iter().filter(|_| code.lines().count() <= SHORT)
        {
            let mut new = Vec::from_iter(
                rules::INVERSES.iter().flat_map(|it| shape::apply(it, scope.at(part))),
            );
            // A function of the source's may be undone by itself, or by a like one.
            new.extend(scope.at(part).like_calls());
            new.extend(scope.at(part).called().map(|_| part.text.into()));
            inverses
                .extend(new.iter().map(|new| code.replace(&outline.copy(part.range.clone()), new)));
        }
        inverses
    };
    let (codes, likeliest): (Vec<String>, Rarity) = match row {
        [statement] => (inverses(statement), Common),
        _ => {
            let firsts = row.iter().filter_map(|it| inverses(it).into_iter().next());
            (vec![Vec::from_iter(firsts).join("\n")], Occasional)
        }
    };
    let (recursions, mut edits) = (scope.recursions(), Vec::new());
    for code in codes.iter().filter(|code| !code.is_empty()) {
        for gap in gaps(scope, code) {
            let is_between =
                |call: &&Node| (node.range.end..gap.range.start).contains(&call.range.start);
            let rarity = if recursions.iter().any(is_between) { likeliest } else { Rare };
            edits.push(Edit::new(Kind::Undo, rarity, outline.change(gap, code)));
        }
    }
    edits
}

/// The gaps in the node's function where this code of it makes sense.
fn gaps<'o, 'a>(scope: Scope<'o, 'a>, code: &str) -> impl Iterator<Item = &'o Node<'a>> {
    let gaps = scope.neighbours().filter(|it| matches!(it.syntax, Syntax::Gap { .. }));
    gaps.filter(move |gap| scope.at(gap).admits(code, scope.node))
}

/// The statements before and after a gap.
fn beside<'o, 'a>(Scope { outline, node }: Scope<'o, 'a>) -> impl Iterator<Item = &'o Node<'a>> {
    let all = Vec::from_iter(outline.parent(node).into_iter().flat_map(|it| outline.children(it)));
    let at = all.iter().position(|it| std::ptr::eq(*it, node)).unwrap_or(0);
    [at.wrapping_sub(1), at + 1].into_iter().filter_map(move |at| all.get(at).copied())
}

/// Whether it is a statement whose block has the same type without it.
pub fn is_optional(Scope { outline, node }: Scope) -> bool {
    let is_last = outline.source[node.range.end..].trim_start().starts_with('}');
    matches!(node.syntax, Syntax::Statement(Stmt::Expr(..)))
        && (!is_last || outline.parent(node).is_some_and(|block| outline.is_unit(block)))
}
