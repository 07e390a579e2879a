//! What can be wrong with a board or an answer.

use std::fmt;

use crate::{Cell, Digit, Unit};

/// Two cells of one unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: Digit,
    /// A unit that they share.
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
    /// There are this many rows.
    #[error("the board is not 9 by 9: its number of rows is {0}")]
    Rows(usize),
    /// A row is too short or too long.
    #[error("the board is not 9 by 9: the length of row {} is {length}", row + 1)]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// How many cells it has.
        length: usize,
    },
    /// A cell holds neither a digit nor `.`.
    #[error("{cell} holds {symbol:?}, which is not a digit from '1' to '9'")]
    Symbol {
        /// The first such cell.
        cell: Cell,
        /// What it holds.
        symbol: char,
    },
}

/// Why an answer is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// It is not a board at all.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// It does not keep a given.
    #[error("{cell} was given as {given}, and was changed")]
    ChangedGiven {
        /// The first such cell.
        cell: Cell,
        /// The digit that belongs there.
        given: Digit,
    },
    /// It breaks the rules.
    #[error("{0}")]
    Clash(Clash),
    /// It leaves these cells blank.
    #[error("{} {} left", .0.len(), if .0.len() == 1 { "blank is" } else { "blanks are" })]
    Blanks(Vec<Cell>),
}
