//! What the judge found.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_board::Board;

use super::cause::Cause;
use crate::base::names::Problem;
use crate::exec::run::{Failed, Fault};
use crate::problem::Case;
use crate::source::solution::Solution;

/// LeetCode's verdicts. They display, and are stored, as LeetCode spells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// An answer was wrong.
    #[serde(rename = "Wrong Answer")]
    WrongAnswer,
    /// It does not compile.
    #[serde(rename = "Compile Error")]
    CompileError,
    /// It panicked, crashed or exited.
    #[serde(rename = "Runtime Error")]
    RuntimeError,
    /// It took too long.
    #[serde(rename = "Time Limit Exceeded")]
    TimeLimitExceeded,
    /// It allocated too much.
    #[serde(rename = "Memory Limit Exceeded")]
    MemoryLimitExceeded,
    /// It printed too much.
    #[serde(rename = "Output Limit Exceeded")]
    OutputLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A verdict and its grounds. It displays as the message for the learner, in colour if standard
/// output is a terminal that wants it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) solution: Solution,
    pub(crate) problem: Option<Problem>,
    /// Whether the hard cases were on.
    pub(crate) hard: bool,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Accepted { cases: usize },
    CompileError(String),
    Failed(Box<Failure>),
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    /// The failing case's place in the run, from 1, and how many there are.
    pub number: usize,
    pub total: usize,
    /// Its board before shrinking.
    pub original: Board,
    pub case: Case,
    pub fault: Fault,
    pub printed: String,
    pub repeats: Repeats,
}

/// When the failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    Always,
    OnlyAfterOthers,
    NotAlways,
}

impl Fault {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Fault::Wrong(_) => Verdict::WrongAnswer,
            Fault::Panic { .. } | Fault::StackOverflow | Fault::Exit(_) => Verdict::RuntimeError,
            Fault::Time(_) | Fault::TotalTime(_) => Verdict::TimeLimitExceeded,
            Fault::Memory => Verdict::MemoryLimitExceeded,
            Fault::Output | Fault::Flood => Verdict::OutputLimitExceeded,
        }
    }
}

impl Failure {
    pub(crate) fn new(cases: &[Case], Failed { index, fault, printed }: Failed) -> Failure {
        let case = cases[index].clone();
        let (number, total, original) = (index + 1, cases.len(), case.board);
        Failure { number, total, original, case, fault, printed, repeats: Repeats::Always }
    }
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted { .. } => Verdict::Accepted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed(failure) => failure.fault.verdict(),
        }
    }

    /// The board that it failed on, after shrinking.
    pub fn board(&self) -> Option<Board> {
        self.failure().map(|failure| failure.case.board)
    }

    /// The board that it failed on, before shrinking.
    pub fn original_board(&self) -> Option<Board> {
        self.failure().map(|failure| failure.original)
    }

    /// The cause of the failure, if one was found.
    pub(crate) fn cause(&self) -> Option<Cause> {
        (self.failure()?.repeats == Repeats::OnlyAfterOthers).then_some(Cause::LeakedState)
    }

    fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
