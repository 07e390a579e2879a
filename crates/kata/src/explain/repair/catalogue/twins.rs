//! A slip is often made twice, as in a placing and its undo. So like changes are made together too.

use std::collections::BTreeMap;

use super::node::Node;
use crate::explain::repair::edit::{Edit, Rarity, TextChange};
use crate::explain::repair::words;

const MOST_TWINS: usize = 8;
/// In a group no larger than this, each two are tried as well, since the others may be right.
const MOST_TO_PAIR: usize = 4;

#[derive(Default)]
pub struct Twins(BTreeMap<Likeness, Edit>);

/// Some code before and after a change.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    texts: [String; 2],
    /// Where the loop or the line starts, if only the changes in it count.
    within: Option<usize>,
}

impl Twins {
    /// Files the edit with those like it. Two are alike if they change the same code in one loop, or
    /// the same expression anywhere, or expressions that differ only in their names.
    pub fn add(&mut self, node: Node, edit: &Edit) {
        let [change @ TextChange { range, text, .. }] = &edit.changes[..] else { return };
        let source = node.list.source;
        let texts = |outer: Node| {
            let after = [
                &source[outer.range.start..range.start],
                text,
                &source[range.end..outer.range.end],
            ];
            [outer.text.to_owned(), after.concat()]
        };
        let within = node.loops().next().map(|innermost| innermost.range.start);
        let mut likenesses = vec![Likeness { texts: texts(node), within }];
        let around = node.outwards().take_while(|outer| outer.expression().is_some());
        for exact in around.take(3).filter(|outer| !outer.text.contains('{')).map(texts) {
            let names = Vec::from_iter(words::of(&exact[0]));
            let numbered = exact.each_ref().map(|text| words::numbered(text, &names));
            let line =
                Likeness { texts: numbered.clone(), within: source[..range.start].rfind('\n') };
            likenesses.extend((edit.rarity == Rarity::Common).then_some(line));
            likenesses.extend([numbered, exact].map(|texts| Likeness { texts, within: None }));
        }
        for likeness in likenesses {
            let empty = || Edit { changes: Vec::new(), ..*edit };
            let changes = &mut self.0.entry(likeness).or_insert_with(empty).changes;
            if changes.last().is_none_or(|last| last.range.end <= node.range.start) {
                changes.push(change.clone());
            }
        }
    }

    pub fn edits(self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for Edit { kind, rarity, changes } in self.0.into_values() {
            let has_pairs = rarity == Rarity::Common && changes.len() <= MOST_TO_PAIR;
            let rarity = if rarity == Rarity::Common { Rarity::Occasional } else { Rarity::Rare };
            for (index, second) in changes.iter().enumerate().filter(|_| has_pairs) {
                let pairs =
                    changes[..index].iter().map(|first| vec![first.clone(), second.clone()]);
                edits.extend(pairs.map(|changes| Edit { kind, rarity, changes }));
            }
            let is_group = (2..=MOST_TWINS).contains(&changes.len());
            edits.extend(is_group.then_some(Edit { kind, rarity, changes }));
        }
        edits
    }
}
