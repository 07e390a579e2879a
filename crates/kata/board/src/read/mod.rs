//! Reads boards as people paste and save them. Each is read, named as left out, or refused.
//!
//! `reader` takes the `lines` in order, and cuts each into `pieces` with the help of `token`,
//! `cells` and `shape`. `rows` stacks rows, and `sorter` keeps what no `label` calls an answer.

mod cells;
mod found;
mod label;
mod lines;
mod pieces;
mod reader;
mod rows;
mod shape;
mod sorter;
mod token;

pub use found::{FoundBoard, LeftOut, ReadError, Reason};
pub use reader::Reader;
