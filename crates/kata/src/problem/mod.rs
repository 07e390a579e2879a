//! The two problems: their signatures, cases, right answers, hints and approaches. It runs nothing.

mod approach;
mod case;
mod cases_36;
mod cases_37;
mod check;
pub mod generate;
mod number;
mod spec;
mod status;
mod sudoku_solver;
mod valid_sudoku;

pub use approach::Approach;
pub use case::{Answer, Case};
pub use check::Check;
pub use number::Problem;
pub use spec::{Mistake, Sort};
pub use status::Status;
