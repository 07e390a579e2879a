//! A board and its right answer.

use std::fmt;

use sudoku_board::Board;

/// A search in row order that needs more placements than this is a large one.
const LARGE_SEARCH: u64 = 40_000;

#[derive(Clone, Debug)]
pub struct Case {
    /// What a report calls it.
    pub name: &'static str,
    pub board: Board,
    pub expected: Answer,
}

impl Case {
    pub fn needs_large_search(&self) -> bool {
        matches!(self.expected, Answer::Rows(_))
            && sudoku_board::placements_in_row_order(&self.board, LARGE_SEARCH).is_none()
    }
}

/// What a solution returned, or should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Valid(bool),
    Rows(Vec<Vec<char>>),
}

/// `true`, `false`, or the cells in reading order.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Valid(valid) => valid.fmt(f),
            Answer::Rows(rows) => String::from_iter(rows.concat()).fmt(f),
        }
    }
}
