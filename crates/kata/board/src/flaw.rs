//! What can be wrong with a board or an answer.

use std::fmt;

use crate::{Cell, Digit, Unit};

/// Two cells of one unit, in reading order, that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub cells: [Cell; 2],
    pub digit: Digit,
    pub unit: Unit,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Clash { cells: [first, second], digit, unit } = self;
        write!(f, "{first} and {second} are both {digit}, in {unit}")
    }
}

/// Why a `Vec<Vec<char>>` is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("the board is not 9 by 9: its number of rows is {0}")]
    Rows(usize),
    #[error("the board is not 9 by 9: the length of row {} is {length}", row + 1)]
    RowLength { row: usize, length: usize },
    #[error("{cell} holds {symbol:?}, which is not a digit from '1' to '9'")]
    Symbol { cell: Cell, symbol: char },
}

/// Why an answer is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("{cell} was given as {given}, and was changed")]
    ChangedGiven { cell: Cell, given: Digit },
    #[error("{0}")]
    Clash(Clash),
    #[error("{} {} left", .0.len(), if .0.len() == 1 { "blank is" } else { "blanks are" })]
    Blanks(Vec<Cell>),
}
