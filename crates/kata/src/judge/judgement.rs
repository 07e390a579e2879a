//! What running a solution on its cases showed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_board::Board;

use super::failure::Failure;
use super::verdict::Verdict;
use crate::paste::{Built, CompileError};

pub enum Judgement {
    NotStarted,
    CompileError(CompileError),
    Failed(Built, Failure),
    Accepted(Built, Pass),
}

/// A run in which every answer was right.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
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
            Judgement::Failed(_, failure) => Verdict::from(&failure.fault),
            Judgement::Accepted(..) => Verdict::Accepted,
        }
    }
}
