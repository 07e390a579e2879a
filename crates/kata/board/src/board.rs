//! The board, its conversions to and from LeetCode's forms, and what the rules say of it. The rules
//! themselves are the fixture crate's.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cell, Clash, Digit, Flaw, Malformed, draw};

/// 81 cells, each a digit or blank. It displays and serializes as one line, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) [Option<Digit>; 81]);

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
            let symbol = rows[cell.row][cell.column];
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

    /// Every pair of givens that clash. A board is valid when there is none.
    pub fn clashes(&self) -> Vec<Clash> {
        let clash = |[first, second]: [Cell; 2]| Clash {
            cells: [first, second],
            digit: self[first].expect("a blank clashes with nothing"),
            unit: first.shared_unit(second).expect("cells that clash share a unit"),
        };
        sudoku_fixtures::clashes(&self.to_rows()).into_iter().map(clash).collect()
    }

    /// The digits that no other cell in this cell's row, column or box holds.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        let is_peer = move |other: &Cell| *other != cell && other.shared_unit(cell).is_some();
        let taken: Vec<Digit> = self.givens().filter(is_peer).filter_map(|c| self[c]).collect();
        Digit::all().filter(move |digit| !taken.contains(digit))
    }

    /// Checks that the rows are a full board that keeps these givens and has no clash.
    pub fn check_solution(&self, rows: &[Vec<char>]) -> Result<Board, Flaw> {
        let answer = Board::from_rows(rows)?;
        if let Some(cell) = sudoku_fixtures::changed_given(&self.to_rows(), rows) {
            return Err(Flaw::ChangedGiven { cell, given: self[cell].expect("it is a given") });
        }
        if let Some(&clash) = answer.clashes().first() {
            return Err(Flaw::Clash(clash));
        }
        let blanks: Vec<Cell> = answer.blanks().collect();
        if blanks.is_empty() { Ok(answer) } else { Err(Flaw::Blanks(blanks)) }
    }

    /// The board drawn for people. The marked cells stand in brackets, so they show without colour,
    /// and pass through `paint`.
    pub fn drawn(&self, marked: &[Cell], paint: fn(String) -> String) -> String {
        let symbols = self.symbols();
        draw(|cell| match symbols[cell.index()] {
            symbol if marked.contains(&cell) => paint(format!("[{symbol}]")),
            symbol => format!(" {symbol} "),
        })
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

/// Takes what `Display` gives, and nothing else. [`Reader`](crate::Reader) takes any form.
impl FromStr for Board {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Board, Malformed> {
        let symbols: Vec<char> = line.chars().collect();
        Board::from_rows(&Vec::from_iter(symbols.chunks(9).map(<[char]>::to_vec)))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// Nine rows, so that `pretty_assertions` shows a wrong board as a nine-row diff.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<String> = self.symbols().chunks(9).map(String::from_iter).collect();
        f.write_str(&rows.join("\n"))
    }
}
