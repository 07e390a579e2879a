//! The rule for a paste: what belongs to the repository, and is not reached from the function, is
//! left out.
//!
//! Tests and `main` belong to the repository. So does a part that mentions a word which neither
//! LeetCode nor the rest of the paste defines, and a function that only such parts call.

use std::collections::HashSet;

use proc_macro2::Ident;
use syn::Item;

use super::index::{Index, is_known};
use super::mentions::{Mention, Role};
use super::parts::{Id, Kind};

/// The roots, and all the parts that they need.
pub(super) fn reached(index: &Index, mut roots: Vec<Id>) -> HashSet<Id> {
    let mut reached = HashSet::new();
    while let Some(id) = roots.pop() {
        let part = &index.parts[id];
        if reached.insert(id) {
            roots.extend(part.scope.parent);
            // The trait in an `impl`'s first line may be the repository's, and is then erased.
            if !matches!(part.kind, Kind::Item(Item::Impl(_))) {
                roots.extend(part.mentions.iter().flat_map(|mention| index.meanings(id, mention)));
            }
        }
    }
    reached
}

/// What goes may take more with it, so the rule is applied until nothing changes.
pub(super) fn left_out(index: &Index, reached: &HashSet<Id>) -> HashSet<Id> {
    let (mut gone, mut staying) = (HashSet::new(), (0..index.parts.len()).collect());
    loop {
        let round =
            Round { index, gone: Side::of(index, &gone), staying: Side::of(index, &staying) };
        let more: HashSet<Id> =
            staying.difference(reached).copied().filter(|&id| round.takes(id)).collect();
        if more.is_empty() {
            return gone;
        }
        (gone, staying) = (&gone | &more, &staying - &more);
    }
}

struct Round<'a> {
    index: &'a Index<'a>,
    gone: Side<'a>,
    staying: Side<'a>,
}

impl Round<'_> {
    /// Whether the part belongs to the repository, given what has gone so far.
    fn takes(&self, id: Id) -> bool {
        let Round { index, gone, staying } = self;
        let part = &index.parts[id];
        let is_only_for_gone = |name| gone.words.contains(name) && !staying.words.contains(name);
        // A trait's `impl` needs all its members. Anything else goes once it is empty.
        let is_hollow = gone.parents.contains(&id)
            && (part.trait_path().is_some() || !staying.parents.contains(&id));
        part.is_never_pasted
            || part.mentions.iter().any(|mention| self.is_missing(id, mention))
            || index.lost_trait(part).is_some()
            || part.helper_name().is_some_and(is_only_for_gone)
            || part.scope.parent.is_some_and(|parent| gone.parts.contains(&parent))
            || is_hollow
    }

    fn is_missing(&self, from: Id, mention: &Mention) -> bool {
        let meanings = self.index.meanings(from, mention);
        match &mention.role {
            _ if !meanings.is_empty() => meanings.iter().all(|id| self.gone.parts.contains(id)),
            Role::Rooted => mention.word != "Solution",
            _ if is_known(&mention.word) => false,
            Role::Module | Role::Macro => true,
            // It is the learner's mistake, unless only the repository's globs could have brought it.
            Role::Name => self.gone.has_wildcard && !self.staying.has_wildcard,
            // A repository may give its `Solution` more functions, in other files or by a `derive`.
            Role::MemberOf(owner) => {
                owner == "Solution" && self.index.parts[from].trait_path().is_none()
            }
            Role::Method | Role::Loose => false,
        }
    }
}

/// The parts that have gone, or those that are staying.
struct Side<'a> {
    parts: &'a HashSet<Id>,
    parents: HashSet<Id>,
    /// Their words, apart from a helper's own name.
    words: HashSet<&'a Ident>,
    has_wildcard: bool,
}

impl<'a> Side<'a> {
    fn of(index: &'a Index, ids: &'a HashSet<Id>) -> Side<'a> {
        let parts = || ids.iter().map(|&id| &index.parts[id]);
        let words = parts()
            .flat_map(|part| part.words.iter().filter(|&word| Some(word) != part.helper_name()));
        Side {
            parts: ids,
            parents: parts().filter_map(|part| part.scope.parent).collect(),
            words: words.collect(),
            has_wildcard: parts().any(|part| part.is_wildcard && !part.is_never_pasted),
        }
    }
}
