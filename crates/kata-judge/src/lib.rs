//! The judge behind `kata`: source, paste, rustc, child process, verdict. It prints nothing.
//!
//! Start at [`Judge`], which takes a [`Solution`] and gives a [`Report`]. [`Practice`] is the
//! learner's folder.

// The layers. Each imports only from those before it, and a test checks that.
mod base;

mod problem;

mod source;

mod exec;

mod judge;

mod compare;

mod practice;

#[doc(hidden)]
pub mod internal;

pub use base::error::Error;
pub use base::names::{Problem, Status};
#[doc(hidden)]
pub use base::text::{escape, shown};
#[doc(hidden)]
pub use compare::set::Set;
#[doc(hidden)]
pub use compare::{Comparison, Row, Timing};
pub use judge::Judge;
pub use judge::report::Report;
pub use judge::verdict::Verdict;
pub use practice::Practice;
pub use practice::attempts::Attempt;
pub use practice::cases::Added;
pub use practice::history::{History, Record, Summary};
pub use source::solution::Solution;
