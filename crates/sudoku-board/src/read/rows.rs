//! Stacks rows into boards. They wait until it is plain where their board ends, or a row too many
//! or too few would shift every later one, and make boards that nobody wrote.

use std::mem::take;

use super::cells::{self, Cells, Frame};
use super::{Cause, Damage, Entry, ReadError};

/// So many rows without a break are taken as they come, which keeps the memory to a few MiB.
const MOST_WAITING: usize = 9 * 4096;
/// A row such as `,,,,,,,,`, which may be nine blanks or a gap.
pub(super) const EMPTY: &str = "         ";
/// What numbers the rows or the columns, whether from 0 or from 1.
const NUMBERS: &str = "12345678";

#[derive(Clone)]
struct Row {
    cells: String,
    frame: Option<Frame>,
    line: usize,
    follows_gap: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    waiting: Vec<Row>,
    /// How many of them are not empty.
    pub written: usize,
    /// Whether a gap follows the last of them.
    pub has_gap: bool,
}

impl Rows {
    pub fn push(&mut self, Cells(cells, frame): Cells, line: usize) {
        self.written += usize::from(cells != EMPTY);
        self.waiting.push(Row { cells, frame, line, follows_gap: take(&mut self.has_gap) });
    }

    pub fn has_dashes(&self) -> bool {
        self.waiting.iter().rev().take(8).any(|row| row.cells.contains('-'))
    }

    /// Which row of its board the next one would be, from 1.
    pub fn next_number(&self) -> usize {
        if self.written > 0 && self.written.is_multiple_of(9) {
            1
        } else {
            self.waiting.len() % 9 + 1
        }
    }

    pub fn is_due(&self) -> bool {
        let is_whole = self.has_gap && self.waiting.len().is_multiple_of(9);
        is_whole || self.written == MOST_WAITING || self.waiting.len() == 9 * MOST_WAITING
    }

    pub fn take(&mut self) -> Result<Vec<Entry>, ReadError> {
        self.written = 0;
        boards(&take(&mut self.waiting))
    }
}

/// The rows must make whole boards. Empty rows are blanks or gaps, whichever does so.
fn boards(rows: &[Row]) -> Result<Vec<Entry>, ReadError> {
    let is_empty = |row: &Row| row.cells == EMPTY;
    let Some(empty) = rows.iter().find(|row| is_empty(row) && rows.len() > 9) else {
        return stack(rows);
    };
    let mut as_gaps: Vec<Row> = Vec::new();
    for stretch in rows.split(is_empty).filter(|stretch| !stretch.is_empty()) {
        as_gaps.push(Row { follows_gap: true, ..stretch[0].clone() });
        as_gaps.extend_from_slice(&stretch[1..]);
    }
    // Empty rows around one board are margins, and one between two boards is not part of either.
    let first = rows.iter().take_while(|row| is_empty(row)).count();
    let is_one = rows.iter().rposition(|row| !is_empty(row)) == Some(first + 8);
    let is_at_seam = (9..rows.len()).step_by(9).any(|at| rows[at - 1..=at].iter().any(is_empty));
    match (stack(rows).ok().filter(|_| !is_at_seam), stack(&as_gaps).ok()) {
        _ if is_one => stack(&rows[first..first + 9]),
        (Some(boards), None) | (None, Some(boards)) => Ok(boards),
        _ => Err(Cause::EmptyRow.at(empty.line)),
    }
}

/// A board with a gap inside must end at one.
fn stack(rows: &[Row]) -> Result<Vec<Entry>, ReadError> {
    let (mut start, mut count) = (0, 0);
    for stretch in rows.chunk_by(|_, next| !next.follows_gap) {
        if count > 0 && count + stretch.len() > 9 {
            break;
        }
        count += stretch.len();
        if count.is_multiple_of(9) {
            (start, count) = (start + count, 0);
        }
    }
    match rows.get(start) {
        Some(row) if count == 10 && row.cells.contains(NUMBERS) => {
            Err(Cause::Numbered.at(row.line))
        }
        Some(row) => Err(Cause::Rows(count).at(row.line)),
        None => rows.chunks(9).map(board).collect(),
    }
}

/// A label or a tenth field must be on every row. That field is spare only if the first column
/// cannot be the odd one out, as an empty or numbered one could.
fn board(rows: &[Row]) -> Result<Entry, ReadError> {
    let column: String = rows.iter().map(|row| &row.cells[..1]).collect();
    let is_odd = column.contains(NUMBERS) || column == EMPTY;
    let is_alone = |frame| rows.iter().any(|row| row.frame.is_some_and(|other| other != frame));
    let is_extra =
        |it: Frame| (it.has_label || it.has_spare) && is_alone(it) || it.has_spare && is_odd;
    if let Some(at) = rows.iter().position(|row| row.frame.is_some_and(is_extra)) {
        return Err(Cause::Row(at + 1, Damage::Cells(10)).at(rows[at].line));
    }
    let cells: String = rows.iter().map(|row| &*row.cells).collect();
    Ok(Entry { board: cells::board(&cells).expect("nine rows of nine"), line: rows[0].line })
}
