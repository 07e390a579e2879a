//! The board, and its conversions to and from LeetCode's forms.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cell, Digit};

/// 81 cells, each a digit or blank. It displays and serializes as one line, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) [Option<Digit>; 81]);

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

impl Board {
    /// The board without givens.
    pub const EMPTY: Board = Board([None; 81]);

    /// Takes the form that LeetCode passes: nine rows of `1` to `9` and `.`.
    pub fn from_rows(rows: &[Vec<char>]) -> Result<Board, Malformed> {
        if rows.len() != 9 {
            return Err(Malformed::Rows(rows.len()));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != 9) {
            return Err(Malformed::RowLength { row, length: rows[row].len() });
        }
        let mut board = Board::EMPTY;
        for cell in Cell::all() {
            let symbol = rows[cell.row()][cell.column()];
            board[cell] = Digit::from_char(symbol);
            if board[cell].is_none() && symbol != '.' {
                return Err(Malformed::Symbol { cell, symbol });
            }
        }
        Ok(board)
    }

    /// The form that LeetCode passes.
    pub fn to_rows(&self) -> Vec<Vec<char>> {
        self.symbols().chunks(9).map(<[char]>::to_vec).collect()
    }

    /// The JSON that LeetCode prints, and that its test-case box takes.
    pub fn to_leetcode(&self) -> String {
        let quote = |symbol: &char| format!("\"{symbol}\"");
        let row = |row: &[char]| row.iter().map(quote).collect::<Vec<_>>().join(",");
        let rows: Vec<String> = self.symbols().chunks(9).map(row).collect();
        format!("[[{}]]", rows.join("],["))
    }

    /// The cells that hold a digit, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self[cell].is_some())
    }

    /// The cells that hold none, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self[cell].is_none())
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Whether it is full and keeps the puzzle's givens. It may have clashes.
    pub(crate) fn completes(&self, puzzle: &Board) -> bool {
        self.is_full() && puzzle.givens().all(|cell| self[cell] == puzzle[cell])
    }

    pub(crate) fn symbols(&self) -> [char; 81] {
        self.0.map(|digit| digit.map_or('.', Digit::to_char))
    }
}

impl Index<Cell> for Board {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = self.symbols().map(|symbol| symbol as u8);
        f.write_str(str::from_utf8(&bytes).expect("digits and dots are ASCII"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let symbols: Vec<char> = String::deserialize(deserializer)?.chars().collect();
        let rows: Vec<Vec<char>> = symbols.chunks(9).map(<[char]>::to_vec).collect();
        Board::from_rows(&rows).map_err(de::Error::custom)
    }
}

/// Nine rows, so that `pretty_assertions` shows a wrong board as a nine-row diff.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<String> = self.symbols().chunks(9).map(String::from_iter).collect();
        f.write_str(&rows.join("\n"))
    }
}
