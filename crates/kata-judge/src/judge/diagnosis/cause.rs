//! The causes that a diagnosis can name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The first thing that went wrong. It displays, and is stored, as words such as `missed-undo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Arithmetic or a shift overflowed.
    Overflow,
    /// The board passes alone, and fails after others.
    LeakedState,
    /// The board was solved, and then changed.
    ErasedSolution,
    /// It went back to an earlier cell while a later guess was still on the board.
    MissedUndo,
    /// With all else right, it left a cell without keeping that cell's right digit.
    SkippedDigit,
    /// It wrote a digit that a peer holds, and went on.
    KeptClash,
    /// It wrote over a given.
    ChangedGiven,
    /// It wrote something else than a digit, and went on.
    NotADigit,
    /// It returned with blanks left, and all that it wrote is right.
    StoppedEarly,
    /// It never writes to the board that it was given.
    BoardUntouched,
    /// It keeps running while the board does not change, or repeats.
    Stuck,
    /// A sound search that is too large, or too slow for each step.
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
