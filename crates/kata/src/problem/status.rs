//! What kind of board this is.

use std::fmt;

use sudoku_board::{Board, Clash};

/// How many solutions a board has. It displays as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// None, because of this clash and perhaps others.
    Invalid(Clash),
    /// None, although it is valid.
    Unsolvable,
    Unique,
    Multiple,
}

impl Status {
    pub fn of(board: &Board) -> Status {
        match sudoku_solver::count_solutions(&board.to_rows(), 2) {
            0 => {
                board.clashes().first().map_or(Status::Unsolvable, |&clash| Status::Invalid(clash))
            }
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }

    /// The end of a sentence that starts with "The board".
    pub fn reason(&self) -> String {
        match self {
            Status::Invalid(clash) => format!("is invalid: {clash}"),
            Status::Unsolvable => "is valid, but has no solution".into(),
            Status::Unique => "has exactly one solution".into(),
            Status::Multiple => "has several solutions".into(),
        }
    }

    /// The error for a board of this status that was offered for problem 37.
    pub fn unfair(self) -> anyhow::Error {
        anyhow::anyhow!("the board {}, and a board for 37 has exactly one solution", self.reason())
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
