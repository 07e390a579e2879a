//! What reading gives: boards, boards left out, and errors.

use std::fmt;

use crate::Board;

/// A board, and where it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoundBoard {
    pub board: Board,
    /// The line of its first row, from 1.
    pub line: usize,
}

/// A board that is in the text, and was not taken as a puzzle. It displays its line and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: left out a board, because {reason}")]
pub struct LeftOut {
    /// The line of its first row, from 1.
    pub line: usize,
    pub reason: Reason,
}

/// Why a board was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("it is labelled as an answer")]
    Labelled,
    #[error("it is the solution of the board beside it")]
    Solution,
    #[error("it is under the label Stdout")]
    Printed,
    #[error("it is in a comment")]
    Comment,
    #[error("it is a remark beside or under a drawn board")]
    Remark,
}

/// Text that could not be read as boards. It displays the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    cause: Unreadable,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Unreadable {
    #[error("it is empty, or all comments; a board is nine rows of nine cells, or one run of 81")]
    Empty,
    #[error("the board that starts here has {}, not 9", rows(*.0))]
    RowCount(usize),
    #[error(
        "this is not read as a row, so the board that starts in line {start} has {}, not 9",
        rows(*.count)
    )]
    CutShort { start: usize, count: usize },
    #[error("{0}")]
    Other(String),
}

impl ReadError {
    pub(super) const EMPTY: ReadError = ReadError { line: None, cause: Unreadable::Empty };

    pub(super) fn new(line: impl Into<Option<usize>>, cause: impl fmt::Display) -> ReadError {
        ReadError { line: line.into(), cause: Unreadable::Other(cause.to_string()) }
    }

    /// For the board that starts in this line.
    pub(super) fn row_count(line: usize, count: usize) -> ReadError {
        ReadError { line: Some(line), cause: Unreadable::RowCount(count) }
    }

    /// The same error. If it is that a board has too few rows, it names the line that ended them.
    pub(super) fn ended_by(self, line: usize) -> ReadError {
        match self {
            ReadError { line: Some(start), cause: Unreadable::RowCount(count @ ..9) } => {
                ReadError { line: Some(line), cause: Unreadable::CutShort { start, count } }
            }
            other => other,
        }
    }

    /// Whether the text held nothing but spaces and comments.
    pub fn is_empty(&self) -> bool {
        self.cause == Unreadable::Empty
    }
}

fn rows(count: usize) -> String {
    if count == 1 { "1 row".into() } else { format!("{count} rows") }
}
