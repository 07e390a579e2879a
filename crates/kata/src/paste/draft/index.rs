//! What a word may mean: parts of the file, something on LeetCode, or neither.

use std::collections::HashMap;

use proc_macro2::Ident;
use syn::Item;

use super::mentions::{Mention, Role};
use super::parts::{Id, Kind, Part};
use crate::run::crates::CRATES;

/// The words that need no import, and those that `use std::*` or itertools' `#[macro_use]` brings.
const PRELUDE: &str = "Solution Self std core alloc \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    Box Option Some None Result Ok Err String Vec \
    AsMut AsRef Clone Copy Debug Default DoubleEndedIterator Drop Eq ExactSizeIterator Extend Fn \
    FnMut FnOnce From FromIterator Hash Into IntoIterator Iterator Ord PartialEq PartialOrd Send \
    Sized Sync ToOwned ToString TryFrom TryInto Unpin align_of drop size_of size_of_val \
    assert assert_eq assert_ne cfg column concat dbg debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln file format format_args is_x86_feature_detected line macro_rules matches panic \
    print println stringify thread_local todo unimplemented unreachable vec write writeln \
    compile_error env option_env array cmp collections fmt hash iter mem ops iproduct izip";

pub(super) struct Index<'a> {
    pub parts: &'a [Part<'a>],
    by_name: HashMap<&'a Ident, Vec<Id>>,
}

impl<'a> Index<'a> {
    pub fn new(parts: &'a [Part<'a>]) -> Index<'a> {
        let mut by_name: HashMap<_, Vec<Id>> = HashMap::new();
        for (id, part) in parts.iter().enumerate() {
            let name = part.name.iter().filter(|_| !part.is_never_pasted);
            name.for_each(|name| by_name.entry(name).or_default().push(id));
        }
        Index { parts, by_name }
    }

    pub fn named(&self, name: &Ident) -> impl Iterator<Item = Id> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// The parts with the word as their name that fit its role. Of several, the nearest.
    pub fn meanings(&self, from: Id, Mention { word, role }: &Mention) -> Vec<Id> {
        let here = self.parts[from].scope.module;
        let fits = |&id: &Id| {
            let part @ Part { scope, .. } = &self.parts[id];
            let is_shared = scope.module.is_none() || !part.is_import();
            let is_in_sight = part.block().is_none() && (scope.module == here || is_shared);
            let is_callable = part.trait_path().is_none() || part.solves();
            match role {
                _ if part.is_import() && id == from => false,
                // An import such as `pretty_assertions::assert_eq` only stands in for std's macro.
                Role::Macro if is_known(word) => false,
                Role::Module | Role::Macro => is_in_sight && part.signature().is_none(),
                Role::Name | Role::Rooted => is_in_sight,
                Role::Loose => is_in_sight && !part.is_import(),
                Role::MemberOf(owner) => is_callable && scope.owner.as_ref() == Some(owner),
                Role::Method => {
                    is_callable && part.signature().is_some_and(|f| f.receiver().is_some())
                }
            }
        };
        let distance = |&id: &Id| {
            let part @ Part { scope, .. } = &self.parts[id];
            (scope.module != here, part.is_import() || part.trait_path().is_some())
        };
        let mut found: Vec<Id> = self.named(word).filter(fits).collect();
        let least = found.iter().map(distance).min();
        found.retain(|id| Some(distance(id)) == least);
        found
    }

    /// The trait of its `impl`, if that is one for solutions which the paste lacks.
    pub fn lost_trait(&self, part: &Part<'a>) -> Option<&'a syn::Path> {
        let path = part.trait_path()?;
        let name = &path.segments.last()?.ident;
        let is_own =
            self.named(name).any(|id| matches!(self.parts[id].kind, Kind::Item(Item::Trait(_))));
        (!is_own && (part.solves() || name == "Solution")).then_some(path)
    }
}

/// Whether LeetCode knows the word without an import.
pub(super) fn is_known(word: &Ident) -> bool {
    let word = word.to_string();
    PRELUDE.split(' ').chain(CRATES.iter().map(|known| known.name)).any(|known| known == word)
}
