//! What running a solution on its cases showed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_board::Board;

use super::failure::Failure;
use super::verdict::Verdict;
use crate::paste::CompileError;
use crate::problem::Problem;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Judgement {
    NotStarted,
    CompileError(CompileError),
    Failed(Box<Failure>),
    Accepted(Pass),
}

/// A run in which every answer was right.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
    /// The first problem that it was judged for, and the other if it solves both.
    pub problem: Problem,
    pub also: Option<Problem>,
    pub cases: usize,
    pub slowest: Slowest,
    /// What it printed on the last case.
    pub printed: String,
}

/// The case that took the most CPU time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slowest {
    pub name: String,
    pub board: Board,
    pub time: Duration,
    pub limit: Duration,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Judgement::NotStarted => Verdict::NotStarted,
            Judgement::CompileError(_) => Verdict::CompileError,
            Judgement::Failed(failure) => Verdict::from(&failure.fault),
            Judgement::Accepted(_) => Verdict::Accepted,
        }
    }
}
