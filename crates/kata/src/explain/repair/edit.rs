//! A small edit to a source, both as a person would write it and as a switch can try it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::words;

/// The kind of change. Of two edits that are as rare, the one with the earlier kind is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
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

impl Kind {
    /// A first hint. It does not give the edit away.
    pub fn hint(self) -> &'static str {
        match self {
            Kind::Range => "The change is to where a range ends.",
            Kind::Jump => "The change is to where the code goes next.",
            Kind::Operator => "The change is to an operator.",
            Kind::Order => "The change makes two things trade places.",
            Kind::Name => "The change uses another variable, function or table entry.",
            Kind::Value => "The change is to a constant or a type.",
            Kind::Formula => "The change adds a little arithmetic.",
            Kind::Result => "The change is to what is done with the result of a call.",
            Kind::Move => "The change moves code, so that it runs at another moment.",
            Kind::Extra => "The change only takes something away.",
            Kind::Undo => "The change adds a statement that reverses another one.",
            Kind::Reset => "The change adds a statement that starts something afresh.",
            Kind::Exit => "The change adds a way to leave a loop's turn, a loop or a function.",
            Kind::Condition => "The change is to what a condition tests.",
            Kind::Call => "The change calls a function that is never used.",
            Kind::Step => "The change adds a step that is left out.",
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
pub struct Site {
    pub start: usize,
    pub end: usize,
    pub is_statement: bool,
}

/// New text for one range of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub range: Range<usize>,
    pub text: String,
    /// What a switch tries in place of `text`, where that has another type than the old code.
    pub stand_in: Option<String>,
    /// Where to switch. A change to a type or a constant has no site, and needs its own build.
    pub site: Option<Site>,
}

impl Change {
    pub fn new(range: Range<usize>, text: impl Into<String>, site: Option<Site>) -> Change {
        Change { range, text: text.into(), stand_in: None, site }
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
    pub kind: Kind,
    pub rarity: Rarity,
    pub changes: Vec<Change>,
}

impl Edit {
    pub fn new(kind: Kind, rarity: Rarity, change: Change) -> Edit {
        Edit { kind, rarity, changes: vec![change] }
    }

    pub fn line(&self, source: &str) -> usize {
        self.changes[0].line(source)
    }

    /// The likeliest edit has the lowest. Of two copies of some code, the later is more often the
    /// wrong one, since it was pasted and not put right. A statement that prepares or tidies up
    /// belongs at the first place where it works, and so does the `* 3` of `r / 3 * 3 + c / 3`.
    pub fn rank(&self) -> impl Ord + use<> {
        let at = self.changes[0].range.start;
        let is_early =
            matches!(self.kind, Kind::Formula | Kind::Undo | Kind::Reset | Kind::Exit | Kind::Call);
        let words = words::of(&self.changes[0].text).count();
        let size = (self.changes.len(), if self.kind == Kind::Call { 0 } else { words });
        (self.rarity, self.kind, size, if is_early { at } else { usize::MAX - at })
    }

    /// Whether it is as likely as the other edit, and is not the same statement in another gap.
    pub fn ties(&self, other: &Edit) -> bool {
        let (own, others) = (&self.changes[0], &other.changes[0]);
        let is_same = own.text.split_whitespace().eq(others.text.split_whitespace());
        (self.rarity, self.changes.len()) == (other.rarity, other.changes.len())
            && !(own.is_insertion() && is_same)
    }

    /// The edited source. A line whose code is removed goes with it.
    pub fn apply(&self, source: &str) -> String {
        let mut changes = Vec::from_iter(&self.changes);
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let mut edited = source.to_owned();
        for Change { range, text, .. } in changes.into_iter().rev() {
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
        let carry = |at: usize| {
            let (before, after) = from.split_at(at);
            let number = before.matches('\n').count();
            let start: usize = to.split_inclusive('\n').take(number).map(str::len).sum();
            let line = to[start..].split('\n').next()?;
            let (before, after) = (before.rsplit('\n').next()?, after.split('\n').next()?);
            let from_the_end = line.strip_suffix(after).map(str::len);
            Some(start + line.starts_with(before).then_some(before.len()).or(from_the_end)?)
        };
        let mut edit = self.clone();
        for change in &mut edit.changes {
            let range = carry(change.range.start)?..carry(change.range.end)?;
            (to.get(range.clone())? == &from[change.range.clone()]).then_some(())?;
            change.range = range;
        }
        Some(edit)
    }
}
