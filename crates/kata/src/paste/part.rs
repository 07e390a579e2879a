//! A piece of a file that a paste keeps or leaves out as a whole.

use std::iter;
use std::ops::Range;

pub struct Part {
    pub kind: PartKind,
    pub name: Option<String>,
    /// The name of the type, if this is a trait's `impl`.
    pub implements_for: Option<String>,
    pub range: Range<usize>,
    /// The part that it is written in, as a place in the list of parts.
    pub parent: Option<usize>,
    pub is_gone: bool,
    /// Whether it is an import such as `use util::*`.
    pub is_glob: bool,
    /// Whether the file's `#![allow]` is written before it, since rustc refuses it without that.
    pub needs_lint_levels: bool,
    /// An item of the same name that cannot be used without an error.
    pub decoy: Option<String>,
}

/// What becomes of a part if rustc cannot resolve a name in it.
#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    /// It goes, and shows that the file is from a repository.
    Import,
    /// It goes, and rustc then complains of whatever used it.
    Item,
    /// It acts without being named, as an attribute or a trait's `impl` does. So it goes only for
    /// a name in its header, and its contents are `Fixed`.
    Header,
    /// It stays, and the error is the learner's.
    Fixed,
}

/// A part, and those that it is written in.
pub fn outwards(parts: &[Part], id: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(id), |&id| parts[id].parent)
}
