//! What can be wrong with the text of a board.

/// Text that could not be read as boards. It displays the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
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

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Io(std::io::Error),
    #[error("it is empty, or all comments; a board is nine rows of nine cells, or one run of 81")]
    Empty,
    #[error("no board found; a board is nine rows of nine cells, or one run of 81")]
    NoBoard,
    #[error("this is binary data, not text; save the boards as text or CSV, in UTF-8")]
    Binary,
    #[error("this line is over the limit of 16 MiB")]
    LongLine,
    #[error("row {0} {1}{hint}", hint = if let Damage::Cells(_) = .1 { ", not 9" } else { "" })]
    Row(usize, Damage),
    #[error("the board {0}{hint}", hint = if let Damage::Cells(_) = .0 { ", not 81" } else { "" })]
    Board(Damage),
    #[error("the board that starts here has {0} {rows}, not 9", rows = if *.0 == 1 { "row" } else { "rows" })]
    Rows(usize),
    #[error("the board that starts here has 10 rows; if this one numbers the columns, remove it")]
    TenRows,
    #[error("an empty row here may be nine blanks or a gap; fill it with dots, or remove it")]
    EmptyRow,
    #[error("every board is labelled as an answer; add the puzzle, or remove the labels")]
    OnlyAnswers,
    #[error("the full board on this line is not a solution of the other; keep only one of them")]
    StraySolution,
}

/// What is wrong with a row, or with a board on one line.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("has {0} {cells}", cells = if *.0 == 1 { "cell" } else { "cells" })]
    Cells(usize),
    #[error("has '{}', which is neither a digit nor a blank such as . or 0", .0.escape_debug())]
    Word(String),
    #[error("has pencil marks, such as {0}; write a dot for each cell that is not settled")]
    PencilMarks(String),
    #[error("has {0}, a number above 9; a cell holds one digit, and no pencil marks")]
    AboveNine(String),
    #[error("has only {0} of its cells; if spaces stand for blanks, write them as dots")]
    Spaces(usize),
    #[error("has 18 cells; if these are two boards side by side, put one under the other")]
    SideBySide,
    #[error("groups its cells unevenly, or has '-' beside another kind of blank")]
    Uneven,
}

impl Cause {
    pub(super) fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError { line: line.into(), cause: self }
    }
}
