//! A board drawn for people.

use std::fmt;

use crate::{Board, Cell};

const HEADING: &str = "    c1 c2 c3  c4 c5 c6  c7 c8 c9";
const RULE: &str = "   +---------+---------+---------+";

/// A board with rules and labels. Marked cells stand in brackets, so they show without colour.
#[derive(Clone, Debug)]
pub struct Drawing {
    symbols: [char; 81],
    marked: [bool; 81],
    paint: fn(String) -> String,
}

impl Drawing {
    /// Draws the board with no cell marked.
    pub fn new(board: &Board) -> Drawing {
        Drawing { symbols: board.symbols(), marked: [false; 81], paint: |text| text }
    }

    /// Draws an answer, which may hold any character; one that would not show becomes `!`.
    /// `None` if it is not 9 by 9.
    pub fn of_rows(rows: &[Vec<char>]) -> Option<Drawing> {
        let symbols: [char; 81] = rows.concat().try_into().ok()?;
        let symbols = symbols.map(|symbol| if symbol.is_ascii_graphic() { symbol } else { '!' });
        let square = rows.iter().all(|row| row.len() == 9);
        square.then(|| Drawing { symbols, ..Drawing::new(&Board::EMPTY) })
    }

    /// Marks these cells, and passes each through `paint`, which may add colour.
    #[must_use]
    pub fn mark(
        mut self,
        cells: impl IntoIterator<Item = Cell>,
        paint: fn(String) -> String,
    ) -> Drawing {
        for cell in cells {
            self.marked[cell.index()] = true;
        }
        Drawing { paint, ..self }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{HEADING}\n{RULE}")?;
        for cell in Cell::all() {
            if cell.column() == 0 {
                write!(f, "\nr{} |", cell.row() + 1)?;
            }
            let symbol = self.symbols[cell.index()];
            if self.marked[cell.index()] {
                f.write_str(&(self.paint)(format!("[{symbol}]")))?;
            } else {
                write!(f, " {symbol} ")?;
            }
            if cell.column() % 3 == 2 {
                f.write_str("|")?;
            }
            if cell.column() == 8 && cell.row() % 3 == 2 {
                write!(f, "\n{RULE}")?;
            }
        }
        Ok(())
    }
}
