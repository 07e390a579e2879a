//! Stacks rows into boards. They wait until it is plain where their board ends, or a row too many
//! or too few would shift every later one, and make boards that nobody wrote.

use std::mem::take;

use super::cells::{self, Form, Symbol};
use super::{Cause, Entry, ReadError, error::Damage};

/// So many rows without a break are taken as they come, which keeps the memory to a few MiB.
const MOST_WAITING: usize = 9 * 4096;
const EMPTY: [Symbol; 9] = [Symbol::EmptyField; 9];

#[derive(Clone, Copy)]
struct Row {
    symbols: [Symbol; 9],
    form: Form,
    line: usize,
    follows_gap: bool,
    /// A row such as `,,,,,,,,` or `---------` may be nine blanks or a gap.
    is_empty: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    waiting: Vec<Row>,
    /// How many of them are not rules, and how many are not empty.
    pub count: usize,
    pub written: usize,
    pub has_gap: bool,
}

impl Rows {
    pub fn push(&mut self, symbols: [Symbol; 9], form: Form, line: usize) {
        let is_empty = form == Form::Rule || symbols == EMPTY && form != Form::Labelled;
        let follows_gap = take(&mut self.has_gap);
        self.waiting.push(Row { symbols, form, line, follows_gap, is_empty });
        self.count += usize::from(form != Form::Rule);
        self.written += usize::from(!is_empty);
    }

    pub fn is_due(&self) -> bool {
        let is_whole = self.has_gap && self.count.is_multiple_of(9);
        is_whole || self.written == MOST_WAITING || self.waiting.len() == 9 * MOST_WAITING
    }

    /// The rows must make whole boards. Empty rows are blanks or gaps, whichever does so.
    pub fn take(&mut self) -> Result<Vec<Entry>, ReadError> {
        let mut rows = take(self).waiting;
        let has_dashes = rows.iter().any(|it| !it.is_empty && it.symbols.contains(&Symbol::Dash));
        rows.retain(|row| row.form != Form::Rule || has_dashes);
        let Some(empty) = rows.iter().find(|row| row.is_empty && rows.len() != 9) else {
            return stack(&rows);
        };
        let mut as_gaps = Vec::new();
        for stretch in rows.split(|row| row.is_empty).filter(|stretch| !stretch.is_empty()) {
            as_gaps.push(Row { follows_gap: true, ..stretch[0] });
            as_gaps.extend(&stretch[1..]);
        }
        // Empty rows around one board are margins, and one between two boards is in neither.
        let first = rows.iter().take_while(|row| row.is_empty).count();
        let is_one = rows.iter().rposition(|row| !row.is_empty) == Some(first + 8);
        let mut seams = rows.windows(2).skip(8).step_by(9).flatten();
        match (stack(&rows).ok().filter(|_| !seams.any(|row| row.is_empty)), stack(&as_gaps).ok()) {
            _ if is_one => stack(&rows[first..first + 9]),
            (Some(boards), None) | (None, Some(boards)) => Ok(boards),
            _ if rows.len() < 9 => stack(&rows),
            _ => Err(Cause::EmptyRow.at(empty.line)),
        }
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
    let cause = if count == 10 { Cause::TenRows } else { Cause::Rows(count) };
    rows.get(start).map_or_else(|| rows.chunks(9).map(board).collect(), |it| Err(cause.at(it.line)))
}

/// A label or a spare field must be on every row of fields. That field is spare only if the first
/// column cannot be the odd one out, as an empty or numbered one could.
fn board(rows: &[Row]) -> Result<Entry, ReadError> {
    let column: Vec<Symbol> = rows.iter().map(|row| row.symbols[0]).collect();
    let is_numbered = column.windows(8).any(|cells| cells == b"12345678".map(cells::symbol));
    let is_odd = is_numbered || column == EMPTY;
    let is_shared = |form| rows.iter().all(|row| [form, Form::Plain].contains(&row.form));
    let is_long = |form| matches!(form, Form::Labelled | Form::Spare) && !is_shared(form);
    if let Some(at) =
        rows.iter().position(|it| is_long(it.form) || it.form == Form::Spare && is_odd)
    {
        return Err(Cause::Row(at + 1, Damage::Cells(10)).at(rows[at].line));
    }
    let symbols: Vec<Symbol> = rows.iter().flat_map(|row| row.symbols).collect();
    let board = cells::board(&symbols).ok_or(Cause::Board(Damage::Uneven).at(rows[0].line))?;
    Ok(Entry { board, line: rows[0].line })
}
