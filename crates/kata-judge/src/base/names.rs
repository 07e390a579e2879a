//! The two words that errors use too. The `problem` layer gives them their meaning.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_board::Clash;

/// One of the two problems. It displays, and is stored, as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Problem {
    /// LeetCode 36.
    ValidSudoku,
    /// LeetCode 37.
    SudokuSolver,
}

impl From<Problem> for u8 {
    fn from(problem: Problem) -> u8 {
        match problem {
            Problem::ValidSudoku => 36,
            Problem::SudokuSolver => 37,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

/// How many solutions a board has. It displays as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// None, because of this clash and perhaps others.
    Invalid(Clash),
    /// None, although it is valid.
    Unsolvable,
    /// One.
    Unique,
    /// Several.
    Multiple,
}

impl Status {
    /// The end of a sentence that starts with "The board".
    pub fn reason(&self) -> String {
        match self {
            Status::Invalid(clash) => format!("is invalid: {clash}"),
            Status::Unsolvable => "is valid, but has no solution".into(),
            Status::Unique => "has exactly one solution".into(),
            Status::Multiple => "has several solutions".into(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Status::Invalid(_) => "invalid",
            Status::Unsolvable => "unsolvable",
            Status::Unique => "unique",
            Status::Multiple => "multiple",
        })
    }
}
