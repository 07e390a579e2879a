//! What a search finds.

use serde::{Deserialize, Serialize};

use super::edit::{Edit, Kind};

/// An edit with which the judge has accepted the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub line: usize,
    /// Whether the edit adds a statement. Then `line` is the line that it follows.
    pub is_insertion: bool,
    pub kind: Kind,
    /// The learner's whole file, with the edit made.
    pub source: String,
    /// The other lines that this edit changes, when the same slip was made more than once.
    pub other_lines: Vec<usize>,
    /// A line where a different edit, just as ordinary, was accepted too. Either alone is enough.
    pub tied_line: Option<usize>,
}

impl Repair {
    pub(super) fn of(edit: &Edit, source: &str) -> Repair {
        let (line, is_insertion) = (edit.line(source), edit.changes[0].is_insertion());
        let changed = edit.changes.iter().filter(|change| !change.is_insertion());
        let mut other_lines = Vec::from_iter(changed.map(|change| change.line(source)));
        other_lines.dedup();
        other_lines.retain(|&other| other != line);
        let source = edit.apply(source);
        Repair { line, is_insertion, kind: edit.kind, source, other_lines, tied_line: None }
    }
}
