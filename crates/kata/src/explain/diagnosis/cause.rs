//! A diagnosis, and the causes that it can name.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_board::{Board, Cell};

/// The cause of a failure, and the evidence for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diagnosis {
    pub cause: Cause,
    /// What was seen, one sentence to a line.
    pub text: String,
    /// The line that did it, for the causes that have one.
    pub line: Option<usize>,
    /// How many steps the solver had made when it went wrong.
    pub step: Option<usize>,
    /// The cells that the text is about, by their index.
    pub cells: Vec<usize>,
    /// How far a solver that never returned had filled the board.
    pub reached: Option<Board>,
}

impl Diagnosis {
    pub fn new(cause: Cause, text: impl Into<String>) -> Diagnosis {
        Diagnosis { cause, text: text.into(), line: None, step: None, cells: vec![], reached: None }
    }

    pub fn named_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&index| Cell::at(index))
    }

    /// Adds a sentence, if there is one.
    pub fn and(mut self, sentence: Option<String>) -> Diagnosis {
        self.text.extend(sentence.map(|sentence| format!("\n{sentence}")));
        self
    }
}

/// The first thing that went wrong. It displays, and is stored, as words such as `missed-undo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Arithmetic or a shift overflowed, and that changed the answer.
    Overflow,
    /// The board passes alone, and fails after others.
    LeakedState,
    /// The board was solved, and then changed.
    ErasedSolution,
    /// It went back to an earlier cell while a later guess was still on the board, which it reads.
    MissedUndo,
    /// With one blank, it fails exactly when the answer is one of a few digits.
    SkippedDigit,
    /// It wrote a digit that a peer holds, and went on.
    KeptClash,
    /// It wrote over a given.
    ChangedGiven,
    /// It wrote something else than a digit, and went on.
    NotADigit,
    /// It returned with blanks left, and all that it wrote is right.
    StoppedEarly,
    /// It fails every board with one blank, and leaves this one as it was given.
    BoardUntouched,
    /// It keeps running while the board does not change, or repeats.
    Stuck,
    /// It solves the easier boards, and its search on this one does not end in time.
    SlowSearch,
    /// It answered true to a board with a clash.
    MissedClash,
    /// It answered false to a board without one.
    FalseClash,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
