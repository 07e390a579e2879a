//! Why a board could not be solved.

use std::fmt;

/// Why a board could not be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// It does not have nine rows of nine cells.
    NotNineByNine,
    /// This cell holds something other than `1` to `9` or `.`.
    NotADigit(Cell),
    /// These cells share a row, column or box, and hold the same digit.
    Clash(Cell, Cell),
    /// It is valid, but there is no way to fill its blanks.
    Unsolvable,
}

/// A place on the board. It displays as `r1c1` to `r9c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// 0 to 8, from the top.
    pub row: usize,
    /// 0 to 8, from the left.
    pub column: usize,
}

impl SolveError {
    /// The reason, for a board that is known to have no solution.
    pub(crate) fn of(board: &[Vec<char>]) -> SolveError {
        if board.len() != 9 || board.iter().any(|row| row.len() != 9) {
            return SolveError::NotNineByNine;
        }
        let symbol = |cell: Cell| board[cell.row][cell.column];
        let cells = (0..81).map(|index| Cell { row: index / 9, column: index % 9 });
        let givens = cells.filter(|&cell| symbol(cell) != '.');

        if let Some(cell) = givens.clone().find(|&cell| !matches!(symbol(cell), '1'..='9')) {
            return SolveError::NotADigit(cell);
        }
        for second in givens.clone() {
            for first in givens.clone().take_while(|&first| first != second) {
                if symbol(first) == symbol(second) && first.shares_a_unit_with(second) {
                    return SolveError::Clash(first, second);
                }
            }
        }
        SolveError::Unsolvable
    }
}

impl Cell {
    fn shares_a_unit_with(self, other: Cell) -> bool {
        let same_box = self.row / 3 == other.row / 3 && self.column / 3 == other.column / 3;
        self.row == other.row || self.column == other.column || same_box
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SolveError::NotNineByNine => write!(f, "the board is not 9 by 9"),
            SolveError::NotADigit(cell) => write!(f, "{cell} is neither 1 to 9 nor '.'"),
            SolveError::Clash(first, second) => {
                write!(f, "{first} and {second} hold the same digit")
            }
            SolveError::Unsolvable => write!(f, "the board is valid, but has no solution"),
        }
    }
}

impl std::error::Error for SolveError {}
