//! What can be wrong with the text of a board.

use std::{fmt, io};

/// Text that could not be read as boards. It displays the line and the cause.
#[derive(Debug)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

impl ReadError {
    /// Whether the text held nothing but spaces and comments.
    pub fn is_empty(&self) -> bool {
        matches!(self.cause, Cause::Empty)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is empty, or all comments; a board is nine rows of nine cells, or one run of 81")]
    Empty,
    #[error("no board found; a board is nine rows of nine cells, or one run of 81")]
    NoBoard,
    #[error("this is binary data, not text; save the boards as text or CSV, in UTF-8")]
    Binary,
    #[error("this line is not UTF-8; save the file as UTF-8")]
    Encoding,
    #[error("this line is over the limit of 16 MiB")]
    LongLine,
    #[error("row {0} {1}{hint}", hint = .1.hint(9))]
    Row(usize, Damage),
    #[error("the board {0}{hint}", hint = .0.hint(81))]
    Board(Damage),
    #[error("the board that starts here has {0} {rows}, not 9", rows = if *.0 == 1 { "row" } else { "rows" })]
    Rows(usize),
    #[error("the board that starts here has 10 rows; if this one numbers the columns, remove it")]
    NumberedColumns,
    #[error(
        "an empty row here may be nine blanks or a gap; write its blanks as dots, or remove it"
    )]
    EmptyRow,
    #[error("this looks like an answer, but not to the board before it; remove it or its label")]
    StrayAnswer,
    #[error("the full board on this line is not a solution of the other; keep only one of them")]
    StraySolution,
}

/// What is wrong with a row, or with a board on one line.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("has {0} {cells}", cells = if *.0 == 1 { "cell" } else { "cells" })]
    Cells(usize),
    #[error("has {0:?}, which is neither a digit nor a blank (one of . 0 _ ? * x)")]
    Symbol(char),
    #[error("groups its cells unevenly, so one may be a number above 9")]
    Uneven,
    #[error("has an empty cell where a blank must be written out, as a dot")]
    EmptyCell,
}

impl Damage {
    fn hint(&self, expected: usize) -> String {
        match self {
            Damage::Cells(10) if expected == 9 => {
                ", not 9; remove any label or extra column".into()
            }
            Damage::Cells(_) => format!(", not {expected}"),
            _ => String::new(),
        }
    }
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { line: None, cause }
    }
}
