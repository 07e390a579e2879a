//! The judge behind `kata`: source, paste, rustc, child process, verdict. It prints nothing.
//!
//! Start at [`Judge`], which takes a [`Solution`] and gives a [`Report`]. [`Practice`] is the
//! learner's folder.

mod build;
mod compare;
mod error;
mod explain;
mod generate;
mod judge;
mod paste;
mod practice;
mod problem;
mod process;
mod report;
mod run;
mod set;
mod shrink;
mod solution;
mod status;
mod text;

// rustc builds the driver at run time. It is a module here only for rustfmt and clippy.
#[cfg(test)]
#[allow(dead_code)]
mod driver;

pub use compare::{Comparison, Row, Timing};
pub use error::Error;
pub use judge::Judge;
pub use practice::{Added, Attempt, History, Practice, Record, Summary};
pub use problem::Problem;
pub use report::{Report, Verdict};
pub use set::Set;
pub use solution::Solution;
pub use status::Status;
pub use text::{escape, shown};
