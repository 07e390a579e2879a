//! A small edit to a source, both as a person would write it and as a switch can try it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::words;

/// The kind of change. Of two edits that are as rare, the one with the earlier kind is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EditKind {
    Range,
    Jump,
    Operator,
    Order,
    Name,
    Value,
    Formula,
    Result,
    Move,
    Extra,
    Undo,
    Reset,
    Exit,
    Condition,
    Call,
    Step,
}

impl EditKind {
    /// A first hint. It does not give the edit away.
    pub fn hint(self) -> &'static str {
        match self {
            EditKind::Range => "The change is to where a range ends.",
            EditKind::Jump => "The change is to a `continue`, a `break` or a `return`.",
            EditKind::Operator => "The change is to an operator.",
            EditKind::Order => "The change makes two things trade places.",
            EditKind::Name => "The change uses another variable, function or table entry.",
            EditKind::Value => "The change is to a constant or a type.",
            EditKind::Formula => "The change adds a little arithmetic.",
            EditKind::Result => "The change is to what is done with the result of a call.",
            EditKind::Move => "The change moves code, so that it runs at another moment.",
            EditKind::Extra => "The change only takes something away.",
            EditKind::Undo => "The change adds the opposite of a statement that is there.",
            EditKind::Reset => "The change adds a statement that starts something afresh.",
            EditKind::Exit => "The change adds a `continue`, a `break` or a `return`.",
            EditKind::Condition => "The change is to what a condition tests.",
            EditKind::Call => "The change calls a function that is never used.",
            EditKind::Step => "The change adds a step that is left out.",
        }
    }
}

/// How often an edit of this shape is the one that is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Occasional,
    Rare,
}

/// Code that a `match` can stand in for. An empty one lies between two statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SwitchSite {
    pub start: usize,
    pub end: usize,
    pub is_statement: bool,
}

/// New text for one range of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextChange {
    pub range: Range<usize>,
    pub text: String,
    /// What a switch tries in place of `text`, where that has another type than the old code.
    pub stand_in: Option<String>,
    /// Where to switch. A change to a type or a constant has no site, and needs its own build.
    pub site: Option<SwitchSite>,
}

impl TextChange {
    pub fn new(
        range: Range<usize>,
        text: impl Into<String>,
        site: Option<SwitchSite>,
    ) -> TextChange {
        TextChange { range, text: text.into(), stand_in: None, site }
    }

    pub fn is_insertion(&self) -> bool {
        self.range.is_empty()
    }

    pub fn line(&self, source: &str) -> usize {
        source[..self.range.start].matches('\n').count() + 1
    }
}

/// Changes that do not overlap. The first is the one to point at.
#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    pub rarity: Rarity,
    pub changes: Vec<TextChange>,
}

/// The order in which edits are tried, from the lowest. A later field only breaks a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    rarity: Rarity,
    kind: EditKind,
    changes: usize,
    words: usize,
    place: usize,
}

impl Edit {
    pub fn new(kind: EditKind, rarity: Rarity, change: TextChange) -> Edit {
        Edit { kind, rarity, changes: vec![change] }
    }

    pub fn line(&self, source: &str) -> usize {
        self.changes[0].line(source)
    }

    pub fn rank(&self) -> Rank {
        use EditKind::{Call, Exit, Formula, Reset, Undo};

        let TextChange { range, text, .. } = &self.changes[0];
        let place = match self.kind {
            // A statement that prepares or tidies up belongs at the first place where it works.
            Undo | Reset | Exit | Call => range.start,
            // In `r / 3 + c / 3`, either term could take the `* 3`, and people give it to the first.
            Formula => range.start,
            // Of two like pieces of code, the later is often a copy that was not put right.
            _ => usize::MAX - range.start,
        };
        // A call is as long as its function's parameters make it, which says nothing about it.
        let words = if self.kind == Call { 0 } else { words::of(text).count() };
        Rank { rarity: self.rarity, kind: self.kind, changes: self.changes.len(), words, place }
    }

    /// Whether it is as likely as the other edit, and is not the same statement in another gap.
    pub fn ties(&self, other: &Edit) -> bool {
        let (own, others) = (&self.changes[0], &other.changes[0]);
        let is_same = own.text.split_whitespace().eq(others.text.split_whitespace());
        (self.rarity, self.changes.len()) == (other.rarity, other.changes.len())
            && !(own.is_insertion() && is_same)
    }

    /// Whether a program can try it among others. If not, it needs a build of its own.
    pub fn can_be_switched(&self) -> bool {
        self.changes.iter().all(|change| change.site.is_some())
    }

    /// The edited source. A line whose code is removed goes with it.
    pub fn apply(&self, source: &str) -> String {
        let mut changes = Vec::from_iter(&self.changes);
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let mut edited = source.to_owned();
        for TextChange { range, text, .. } in changes.into_iter().rev() {
            let before = edited[..range.start].trim_end_matches([' ', '\t']);
            let is_whole_line = before.ends_with('\n') && edited[range.end..].starts_with('\n');
            let range = match text.is_empty() && is_whole_line {
                true => before.len()..range.end + 1,
                false => range.clone(),
            };
            edited.replace_range(range, text);
        }
        edited
    }

    /// The same edit in another source, whose lines have the same numbers. `None` if a change falls
    /// where the two differ.
    pub fn carried(&self, from: &str, to: &str) -> Option<Edit> {
        let mut edit = self.clone();
        for change in &mut edit.changes {
            let range =
                same_place(change.range.start, from, to)?..same_place(change.range.end, from, to)?;
            if to.get(range.clone())? != &from[change.range.clone()] {
                return None;
            }
            change.range = range;
        }
        Some(edit)
    }
}

/// Where a byte of one source is in the other. Its line must be the same on one side of it.
fn same_place(byte: usize, from: &str, to: &str) -> Option<usize> {
    let (before, after) = from.split_at(byte);
    let lines_above = before.matches('\n').count();
    let line_start: usize = to.split_inclusive('\n').take(lines_above).map(str::len).sum();
    let line = to[line_start..].split('\n').next()?;
    let (left, right) = (before.rsplit('\n').next()?, after.split('\n').next()?);
    let column = if line.starts_with(left) { left.len() } else { line.strip_suffix(right)?.len() };
    Some(line_start + column)
}
