//! What the judge found. It is plain data, so that it can be remembered.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_board::Board;

use super::diagnosis::Diagnosis;
use super::diagnosis::cause::Cause;
use super::picture::Picture;
use super::verdict::Verdict;
use crate::base::names::Problem;
use crate::base::text::escape;
use crate::exec::diagnostics::CompileError;
use crate::source::solution::Solution;

/// A verdict and its grounds. It displays as the message for the learner, in colour if standard
/// output is a terminal that wants it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) solution: Solution,
    pub(crate) findings: Findings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub problem: Option<Problem>,
    /// Whether the hard cases were on.
    pub hard: bool,
    pub outcome: Outcome,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Accepted { cases: usize },
    NotStarted,
    CompileError(CompileError),
    Failed(Box<Failure>),
}

/// Something that is worth mending, and does not change the verdict.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    /// The line of the solution.
    pub line: Option<usize>,
    /// What was seen.
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub verdict: Verdict,
    /// The problem that failed, which matters in a file that solves both.
    pub problem: Problem,
    /// Which case it was.
    pub origin: String,
    /// The case's board. A diagnosis for 37 tells what happened on this one.
    #[serde(serialize_with = "as_cells", deserialize_with = "from_cells")]
    pub original: Board,
    /// That board, shrunk. The fields below are about this one.
    #[serde(serialize_with = "as_cells", deserialize_with = "from_cells")]
    pub board: Board,
    /// What can be seen from outside.
    pub symptom: String,
    /// The line of a panic.
    pub line: Option<usize>,
    pub pictures: Vec<Picture>,
    pub printed: String,
    pub repeats: Repeats,
    pub diagnosis: Option<Diagnosis>,
}

/// When the failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Repeats {
    Always,
    OnlyAfterOthers,
    NotAlways,
}

impl Report {
    /// The verdict. For an attempt that is not started, it is that of its `todo!()`.
    pub fn verdict(&self) -> Verdict {
        match &self.findings.outcome {
            Outcome::Accepted { .. } => Verdict::Accepted,
            Outcome::NotStarted => Verdict::RuntimeError,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed(failure) => failure.verdict,
        }
    }

    /// Why it got its verdict, in words.
    pub fn reason(&self) -> String {
        escape(&match &self.findings.outcome {
            Outcome::Accepted { cases } => format!("It passed all {cases} cases."),
            Outcome::NotStarted => {
                format!("It is not started. Write your solution in {}.", self.solution.place())
            }
            Outcome::CompileError(error) => error.text.clone(),
            Outcome::Failed(failure) => failure.symptom.clone(),
        })
    }

    /// The board that it failed on, after shrinking.
    pub fn board(&self) -> Option<Board> {
        self.failure().map(|failure| failure.board)
    }

    /// The board that it failed on, before shrinking.
    pub fn original_board(&self) -> Option<Board> {
        self.failure().map(|failure| failure.original)
    }

    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.failure()?.diagnosis.as_ref()
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.diagnosis().map(|diagnosis| diagnosis.cause)
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        match &self.findings.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

fn as_cells<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    board.to_rows().serialize(serializer)
}

fn from_cells<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Board, D::Error> {
    Board::from_rows(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
