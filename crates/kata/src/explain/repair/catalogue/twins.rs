//! A slip is often made twice, as in a placing and its undo. So like changes are made together too.

use std::collections::BTreeMap;
use std::ops::Range;

use super::outline::Spot;
use crate::explain::repair::edit::{Change, Edit, Rarity};
use crate::explain::repair::words;

const MOST_TWINS: usize = 8;
/// In a group no larger than this, each two are tried as well, since the others may be right.
const MOST_TO_PAIR: usize = 4;

#[derive(Default)]
pub struct Twins(BTreeMap<Likeness, Edit>);

/// Some code before and after a change.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    texts: [String; 2],
    /// Where the loop or the line starts, if only the changes in it count.
    within: Option<usize>,
}

impl Twins {
    /// Compares the edit alone and with the code around it, by its names and without them.
    pub fn add(&mut self, source: &str, spot: &Spot, edit: &Edit) {
        let change @ Change { range, text, .. } = &edit.changes[0];
        let texts = |around: &Range<usize>| {
            let after = [&source[around.start..range.start], text, &source[range.end..around.end]];
            [source[around.clone()].to_owned(), after.concat()]
        };
        let within = spot.scope.innermost_loop.as_ref().map(|body| body.start);
        let line = source[..range.start].rfind('\n');
        let mut likenesses = vec![Likeness { texts: texts(&spot.range), within }];
        let parents =
            spot.parents.iter().take(2).filter(|it| !source[it.start..it.end].contains('{'));
        for exact in [&spot.range].into_iter().chain(parents).map(texts) {
            let names = Vec::from_iter(words::of(&exact[0]));
            let numbered = exact.each_ref().map(|text| words::numbered(text, &names));
            let on_its_line = Likeness { texts: numbered.clone(), within: line };
            likenesses.extend((edit.rarity == Rarity::Common).then_some(on_its_line));
            likenesses.extend([numbered, exact].map(|texts| Likeness { texts, within: None }));
        }
        for likeness in likenesses {
            let empty = || Edit { changes: Vec::new(), ..*edit };
            let changes = &mut self.0.entry(likeness).or_insert_with(empty).changes;
            if changes.last().is_none_or(|last| last.range.end <= spot.range.start) {
                changes.push(change.clone());
            }
        }
    }

    pub fn edits(self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for group in self.0.into_values().filter(|it| (2..=MOST_TWINS).contains(&it.changes.len()))
        {
            let is_common = group.rarity == Rarity::Common;
            let (kind, rarity) =
                (group.kind, if is_common { Rarity::Occasional } else { Rarity::Rare });
            if is_common && group.changes.len() <= MOST_TO_PAIR {
                for (index, second) in group.changes.iter().enumerate() {
                    let pairs =
                        group.changes[..index].iter().map(|it| vec![it.clone(), second.clone()]);
                    edits.extend(pairs.map(|changes| Edit { kind, rarity, changes }));
                }
            }
            edits.push(Edit { rarity, ..group });
        }
        edits
    }
}
