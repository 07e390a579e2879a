//! Edits that move or remove a statement, or a row of like ones.

use std::ops::Range;

use syn::{Expr, Stmt};

use super::additions::{MOST_LINES_COPIED, gaps, undos};
use super::node::{Node, Syntax};
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Edit, EditKind, Rarity, SwitchSite, TextChange};

/// The edits to each statement of the block, and to each row of simple statements or of tables.
pub fn in_block(block: Node) -> Vec<Edit> {
    let statements = Vec::from_iter(block.children().filter(|child| !child.is_gap()));
    let rows = statements
        .chunk_by(|&a, &b| is_simple(a) && is_simple(b) || declares_table(a) && declares_table(b));
    statements.chunks(1).chain(rows.filter(|row| row.len() > 1)).flat_map(of_row).collect()
}

fn of_row(row: &[Node]) -> Vec<Edit> {
    let (first, start, end) = (row[0], row[0].range.start, row[row.len() - 1].range.end);
    let code = first.list.copy(start..end);
    let code = if code.ends_with([';', '}']) { code } else { code + ";" };
    // No switch can stand in for a declaration.
    let site = first.is_optional().then_some(SwitchSite { start, end, is_statement: true });
    let removal = TextChange::new(start..end, "", site);
    let move_to = |gap: Node, rarity| Edit {
        kind: EditKind::Move,
        rarity,
        changes: vec![removal.clone(), gap.becomes(&code)],
    };

    let mut edits = Vec::new();
    if declares_table(first) {
        edits.extend(across_a_loop(first, end).map(|gap| move_to(gap, Occasional)));
    } else if first.is_optional() {
        if row.len() == 1 {
            edits.push(Edit::new(EditKind::Extra, Common, removal.clone()));
        }
        if code.lines().count() <= MOST_LINES_COPIED {
            for gap in gaps(first, &code) {
                edits.extend(rarity(first, start..end, gap).map(|rarity| move_to(gap, rarity)));
            }
        }
        edits.extend(undos(row));
    }
    edits
}

/// Whether the block could do without the statement, and it has no block or `match` of its own.
fn is_simple(statement: Node) -> bool {
    let mut inside = statement.list.within(statement.range.clone());
    statement.is_optional()
        && !inside
            .any(|node| matches!(node.syntax, Syntax::Block | Syntax::Expression(Expr::Match(_))))
}

/// Any `let` that starts with a mutable variable is taken for a table.
fn declares_table(statement: Node) -> bool {
    let first = statement.children().next().map(|child| child.syntax);
    matches!(statement.syntax, Syntax::Statement(Stmt::Local(_)))
        && matches!(first, Some(Syntax::Variable { is_mutable: true, .. }))
}

/// A move is likely if it passes few statements, and goes into or out of few blocks.
fn rarity(first: Node, Range { start, end }: Range<usize>, gap: Node) -> Option<Rarity> {
    let (at, here, there) = (gap.range.start, first.depth(), gap.depth());
    let between = if at < start { at..start } else { end..at };
    let passed = first.list.within(between.clone()).filter(|node| {
        node.is_statement() && node.range.end <= between.end && node.depth() <= here.max(there)
    });
    match (here.abs_diff(there), passed.count()) {
        _ if (start..=end).contains(&at) => None,
        (0, 0) if gap.parent == first.parent => None,
        (0 | 1, 0 | 1) => Some(Common),
        (0 | 1, 2 | 3) => Some(Occasional),
        (0..=2, 0..=6) => Some(Rare),
        _ => None,
    }
}

/// The gap before the loop that a declaration is in, and the first gap in the next loop.
fn across_a_loop(first: Node, end: usize) -> impl Iterator<Item = Node> {
    let own = first.loops().next();
    let outside = own.and_then(|own| gaps(first, "").rfind(|gap| gap.index < own.index));
    let next = first.neighbours().find(|node| node.is_loop() && node.range.start >= end);
    outside.into_iter().chain(next.and_then(|next| gaps(first, "").find(|&gap| next.holds(gap))))
}
