//! What can keep the judge from reaching a verdict.

use std::io;
use std::path::{Path, PathBuf};

use sudoku_board::ReadError;

use super::names::{Problem, Status};
use super::text::{command, count, shown};

/// Something other than the solution is wrong, so there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be read or written.
    #[error("{}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
    /// This compiler could not be started.
    #[error(
        "cannot run {}: {}\nThe judge needs rustc. Install Rust, or set KATA_RUSTC to a compiler.",
        .0.display(), .1
    )]
    NoCompiler(PathBuf, io::Error),
    /// The compiler failed for a reason outside the solution, with this output.
    #[error("rustc failed, but not on a line of the solution:\n{0}")]
    Toolchain(String),
    /// This crate could not be fetched or built, with this output from cargo.
    #[error("cannot fetch or build the crate {0}; its first use needs cargo and a network\n{1}")]
    Crate(&'static str, String),
    /// The source is too large.
    #[error("{} is over the limit of 1 MiB for a source", shown(.0))]
    TooLarge(PathBuf),
    /// No paste can be made of this solution, for this reason.
    #[error("{0}: {1}")]
    NoPaste(String, String),
    /// This is no name of a problem.
    #[error("the problems are 36 (valid-sudoku) and 37 (sudoku-solver), not {0:?}")]
    UnknownProblem(String),
    /// This is no name of a solution. These are.
    #[error("no file, attempt or approach is named {0:?}; try one of:\n  {names}", names = .1.join("\n  "))]
    UnknownSolution(String, Vec<String>),
    /// There is no submission of this name. Its attempt has this many.
    #[error("there is no {}: that attempt has {}", .0, count(*.1, "submission"))]
    NoSubmission(String, usize),
    /// The text of this submission was not kept.
    #[error("the text of {0} is not in `submissions`; a log in format 1 kept only its verdict")]
    NotKept(String),
    /// This solution is for the other problem.
    #[error("{0} does not solve problem {1}")]
    OtherProblem(String, Problem),
    /// There is no attempt in this folder.
    #[error("there is no attempt in {}; make one with `{}`", shown(.0), command("start 37"))]
    NoAttempt(PathBuf),
    /// An attempt may not have this name.
    #[error(
        "{0:?} cannot name an attempt; use up to 64 letters, digits, - and _, and no reserved name such as mod"
    )]
    BadName(String),
    /// This attempt exists already.
    #[error("{} exists already, and was left as it is; choose another name", shown(.0))]
    Exists(PathBuf),
    /// This file of own cases cannot be read as boards.
    #[error("{}: {}", shown(.0), .1)]
    DamagedCases(PathBuf, ReadError),
    /// This board breaks the guarantee of problem 37.
    #[error("the board {}, and a board for 37 has exactly one solution", .0.reason())]
    UnfairBoard(Status),
    /// The board at this line of a file of own cases breaks the problem's guarantee.
    #[error("{}: line {}: this is no case for 37, since it {}", shown(.0), .1, .2.reason())]
    UnfairCase(PathBuf, usize, Status),
}

/// Names the path in an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T, Error>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| Error::Io(path.to_owned(), error))
    }
}
