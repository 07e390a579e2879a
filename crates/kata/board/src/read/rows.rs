//! Stacks rows into boards. They wait until it is plain where their board ends, or a row too many
//! or too few would shift every later one, and make boards that nobody wrote.

use std::mem::take;

use super::cells::{self, EMPTY};
use super::found::{FoundBoard, ReadError};

/// So many rows without a break are taken as they come. Boards of nine or ten lines end there.
const MOST_WAITING: usize = 90 * 400;
const RULE: &str = "---------";

struct Row {
    cells: String,
    line: usize,
    follows_gap: bool,
    /// A row such as `,,,,,,,,` or `---------` may be nine blanks or a gap.
    is_empty: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    waiting: Vec<Row>,
    pub has_gap: bool,
}

impl Rows {
    /// Nine dashes are a rule, unless the rows next to them have dashes for blanks.
    pub fn push(&mut self, cells: String, line: usize) {
        let is_dashes = cells == RULE;
        self.waiting.pop_if(|above| above.cells == RULE && !cells.contains('-'));
        if !is_dashes || self.waiting.last().is_none_or(|row| row.cells.contains('-')) {
            let is_empty = is_dashes || cells.trim().is_empty();
            self.waiting.push(Row { cells, line, follows_gap: take(&mut self.has_gap), is_empty });
        }
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_due(&self) -> bool {
        self.has_gap || self.count() == MOST_WAITING
    }

    /// Nine rows are a board. Among more, an empty row at the edge of a board could be a gap, so it
    /// is refused unless it is the last of an exact number. A board with a gap inside ends at one.
    pub fn take(&mut self) -> Result<Vec<FoundBoard>, ReadError> {
        let rows = take(self).waiting;
        if rows.len() == 9 {
            return Ok(vec![board(&rows)?]);
        }
        let (mut boards, mut rest) = (Vec::new(), &rows[..]);
        while let Some(start) = rest.iter().position(|row| !row.is_empty) {
            rest = &rest[start..];
            let count = (1..=9)
                .rfind(|&at| at == rest.len() || rest.get(at).is_some_and(|row| row.follows_gap));
            let is_last = rest.len() == 9 && rows.len().is_multiple_of(9);
            if count.is_some_and(|count| count < 9) || rest[8].is_empty && !is_last {
                let is_apart = rows[1..].iter().any(|row| row.follows_gap);
                return Err(miscount(if is_apart { &rest[..count.unwrap_or(10)] } else { &rows }));
            }
            boards.push(board(&rest[..9])?);
            rest = &rest[9..];
        }
        Ok(boards)
    }
}

fn miscount(rows: &[Row]) -> ReadError {
    match (rows.len(), rows.iter().rfind(|row| row.is_empty)) {
        (10.., Some(empty)) => {
            let cause = "an empty row may be nine blanks or a gap; fill it with dots, or remove it";
            ReadError::new(empty.line, cause)
        }
        (10, _) => {
            let cause = "the board that starts here has 10 rows; if this one numbers the columns, remove it";
            ReadError::new(rows[0].line, cause)
        }
        (count, _) => ReadError::row_count(rows[0].line, count),
    }
}

/// Empty fields past the ninth are spare if every row of fields has as many, and the first column
/// cannot be the odd one out, as a margin or a numbered one could.
fn board(rows: &[Row]) -> Result<FoundBoard, ReadError> {
    if let Some(at) = rows.iter().position(|row| row.cells.len() > 9) {
        let width = rows[at].cells.len();
        let column: String = rows.iter().map(|row| &row.cells[..1]).collect();
        let differs = |row: &Row| row.cells.len() != width && row.cells.contains(EMPTY);
        if rows.iter().any(differs)
            || column == column[..1].repeat(9)
            || column.contains("12345678")
        {
            let cause = format!("row {} has {width} cells, not 9", at + 1);
            return Err(ReadError::new(rows[at].line, cause));
        }
    }
    let cells: String = rows.iter().map(|row| &row.cells[..9]).collect();
    let mixed = || ReadError::new(rows[0].line, "the board has '-' beside another kind of blank");
    Ok(FoundBoard { board: cells::board(&cells).ok_or_else(mixed)?, line: rows[0].line })
}
