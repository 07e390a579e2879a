//! A 9 by 9 board: reading, drawing, the rules and symmetries.
//!
//! ```
//! use sudoku_board::Board;
//!
//! let board = Board::from_rows(&sudoku_fixtures::board("box-clash"))?;
//! assert_eq!(board.clashes()[0].to_string(), "r1c2 and r2c3 are both 4, in box 1");
//! # Ok::<(), sudoku_board::Malformed>(())
//! ```
#![allow(missing_docs)]

mod board;
mod digit;
mod drawing;
mod flaw;
mod read;
mod row_order;
mod symmetry;

pub use board::Board;
pub use digit::Digit;
pub use drawing::draw;
pub use flaw::{Clash, Flaw, Malformed};
pub use read::{FoundBoard, LeftOut, ReadError, Reader, Reason};
pub use row_order::placements_in_row_order;
pub use sudoku_fixtures::{Cell, Unit};
pub use symmetry::shuffled;
