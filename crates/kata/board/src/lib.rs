//! A 9 by 9 board: reading, drawing, the rules and symmetries.
//!
//! ```
//! use sudoku_board::Board;
//!
//! let board = Board::from_rows(&sudoku_fixtures::board("box-clash"))?;
//! assert_eq!(board.clashes()[0].to_string(), "r1c2 and r2c3 are both 4, in box 1");
//! # Ok::<(), sudoku_board::Malformed>(())
//! ```

mod board;
mod cell;
mod drawing;
mod read;
mod rules;
mod symmetry;

pub use board::{Board, Malformed};
pub use cell::{Cell, Digit, Unit};
pub use drawing::Drawing;
pub use read::{Entry, ReadError, Reader};
pub use rules::{Clash, Flaw};
pub use symmetry::Symmetry;
