//! Edits that move or remove a statement, or a row of like ones.

use std::ops::Range;

use super::additions::{LONGEST, gaps, undos};
use super::node::{Node, Syntax};
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity, Site};

/// These come with the undos, which are of the same rows.
pub fn in_block(block: Node) -> Vec<Edit> {
    let statements = Vec::from_iter(block.children().filter(|it| !it.is_gap()));
    let is_simple = |it: &Node| it.is_optional() && !it.text.contains('{');
    let is_table = |it: &Node| it.text.starts_with("let mut ") || it.text.starts_with("let (mut ");
    let rows =
        statements.chunk_by(|a, b| is_simple(a) && is_simple(b) || is_table(a) && is_table(b));
    let mut edits = Vec::new();
    for row in statements.chunks(1).chain(rows.filter(|row| row.len() > 1)) {
        let (first, start, end) = (row[0], row[0].range.start, row[row.len() - 1].range.end);
        let code = block.outline.copy(start..end);
        let code = if code.ends_with([';', '}']) { code } else { code + ";" };
        // No switch can stand in for a declaration.
        let site = first.is_optional().then_some(Site { start, end, is_statement: true });
        let removal = Change::new(start..end, "", site);
        let move_to = |gap: Node, rarity| Edit {
            kind: Kind::Move,
            rarity,
            changes: vec![removal.clone(), gap.becomes(&code)],
        };
        if is_table(&first) {
            edits.extend(across_a_loop(first, end).map(|gap| move_to(gap, Occasional)));
        } else if first.is_optional() {
            edits.extend((row.len() == 1).then(|| Edit::new(Kind::Extra, Common, removal.clone())));
            let gaps = gaps(first, &code).filter(|_| code.lines().count() <= LONGEST);
            edits
                .extend(gaps.filter_map(|gap| Some(move_to(gap, rarity(first, start..end, gap)?))));
            edits.extend(undos(row));
        }
    }
    edits
}

/// A move is likely if it passes few statements, and goes into or out of few blocks.
fn rarity(first: Node, Range { start, end }: Range<usize>, gap: Node) -> Option<Rarity> {
    let (at, here, there) = (gap.range.start, first.depth(), gap.depth());
    let between = if at < start { at..start } else { end..at };
    let passed = first.outline.within(between.clone()).filter(|it| {
        let is_statement = matches!(it.syntax, Syntax::Statement(_));
        is_statement && it.range.end <= between.end && it.depth() <= here.max(there)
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
    let next = first.neighbours().find(|it| it.is_loop() && it.range.start >= end);
    outside.into_iter().chain(next.and_then(|next| gaps(first, "").find(|&gap| next.holds(gap))))
}
