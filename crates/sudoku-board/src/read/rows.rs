//! Stacks rows into boards. They wait until it is plain where their board ends, or a row too many
//! or too few would shift every later one, and make boards that nobody wrote.

use std::mem::take;

use super::Entry;
use super::cells::{self, Form, Row, Symbol};
use super::error::{Cause, Damage, ReadError};

/// So many rows without a break are taken as they come, which keeps the memory to a few MiB.
const MOST_WAITING: usize = 9 * 4096;

#[derive(Clone, Copy)]
struct Waiting {
    row: Row,
    line: usize,
    follows_gap: bool,
}

impl Waiting {
    /// A row such as `,,,,,,,,` or `---------` may be nine blanks or a gap.
    fn is_empty(&self) -> bool {
        self.row.form == Form::Rule || self.row.symbols == [Symbol::Empty; 9]
    }
}

#[derive(Default)]
pub(super) struct Rows {
    waiting: Vec<Waiting>,
    /// How many of them are not rules, and how many are not empty.
    counted: usize,
    pub written: usize,
    pub has_gap: bool,
}

impl Rows {
    pub fn push(&mut self, row: Row, line: usize) {
        let row = Waiting { row, line, follows_gap: take(&mut self.has_gap) };
        self.counted += usize::from(row.row.form != Form::Rule);
        self.written += usize::from(!row.is_empty());
        self.waiting.push(row);
    }

    /// Which row of its board the next one would be, from 1.
    pub fn next_number(&self) -> usize {
        if self.written > 0 && self.written.is_multiple_of(9) { 1 } else { self.counted % 9 + 1 }
    }

    pub fn is_due(&self) -> bool {
        let is_whole = self.has_gap && self.counted.is_multiple_of(9);
        is_whole || self.written == MOST_WAITING || self.waiting.len() == 9 * MOST_WAITING
    }

    /// The rows must make whole boards. Empty rows are blanks or gaps, whichever does so.
    pub fn take(&mut self) -> Result<Vec<Entry>, ReadError> {
        let mut rows = take(self).waiting;
        if !rows.iter().any(|it| !it.is_empty() && it.row.symbols.contains(&Symbol::Dash)) {
            rows.retain(|it| it.row.form != Form::Rule);
        }
        let Some(empty) = rows.iter().find(|row| row.is_empty() && rows.len() > 9) else {
            return stack(&rows);
        };
        // Empty rows around one board are margins, and one between two boards is in neither.
        let first = rows.iter().take_while(|row| row.is_empty()).count();
        if rows.iter().rposition(|row| !row.is_empty()) == Some(first + 8) {
            return stack(&rows[first..first + 9]);
        }
        let is_at_seam =
            (9..rows.len()).step_by(9).any(|at| rows[at - 1].is_empty() || rows[at].is_empty());
        let mut as_gaps = Vec::new();
        for stretch in rows.split(Waiting::is_empty).filter(|stretch| !stretch.is_empty()) {
            as_gaps.push(Waiting { follows_gap: true, ..stretch[0] });
            as_gaps.extend(&stretch[1..]);
        }
        match (stack(&rows).ok().filter(|_| !is_at_seam), stack(&as_gaps).ok()) {
            (Some(boards), None) | (None, Some(boards)) => Ok(boards),
            _ => Err(Cause::EmptyRow.at(empty.line)),
        }
    }
}

/// A board with a gap inside must end at one.
fn stack(rows: &[Waiting]) -> Result<Vec<Entry>, ReadError> {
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
        Some(it) if count == 10 && is_numbering(&it.row.symbols) => {
            Err(Cause::Numbered.at(it.line))
        }
        Some(it) => Err(Cause::Rows(count).at(it.line)),
        None => rows.chunks(9).map(board).collect(),
    }
}

/// A label or a spare field must be on every row of fields. That field is spare only if the first
/// column cannot be the odd one out, as an empty or numbered one could.
fn board(rows: &[Waiting]) -> Result<Entry, ReadError> {
    let column: Vec<Symbol> = rows.iter().map(|it| it.row.symbols[0]).collect();
    let is_odd = is_numbering(&column) || column == [Symbol::Empty; 9];
    let is_shared = |form| rows.iter().all(|it| [form, Form::Written].contains(&it.row.form));
    let is_long = |form| match form {
        Form::Fields { has_spare: true, .. } => is_odd || !is_shared(form),
        Form::Fields { has_label, .. } => has_label && !is_shared(form),
        _ => false,
    };
    if let Some(at) = rows.iter().position(|it| is_long(it.row.form)) {
        return Err(Cause::Row(at + 1, Damage::Cells(10)).at(rows[at].line));
    }
    let symbols: Vec<Symbol> = rows.iter().flat_map(|it| it.row.symbols).collect();
    let board = cells::board(&symbols).ok_or(Cause::Board(Damage::Uneven).at(rows[0].line))?;
    Ok(Entry { board, line: rows[0].line })
}

/// Whether the cells count upwards, from 0 or from 1.
fn is_numbering(symbols: &[Symbol]) -> bool {
    let counting = b"12345678".map(cells::symbol);
    symbols.starts_with(&counting) || symbols.ends_with(&counting)
}
