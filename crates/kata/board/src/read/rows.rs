//! Stacks rows into boards. They wait until it is plain where their board ends, or a row too many
//! or too few would shift every later one, and make boards that nobody wrote.

use std::mem::take;

use super::cells::{self, Symbol, Symbol::Dash, Symbol::EmptyField};
use super::found::{Entry, ReadError};

/// So many rows without a break are taken as they come. Boards of nine or ten lines end there.
const MOST_WAITING: usize = 90 * 400;

struct Row {
    symbols: Vec<Symbol>,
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
    /// Nine dashes are a rule, unless the row above has dashes for blanks.
    pub fn push(&mut self, symbols: Vec<Symbol>, line: usize) {
        let is_dashes = symbols == [Dash; 9];
        if !is_dashes || self.waiting.last().is_none_or(|row| row.symbols.contains(&Dash)) {
            let is_empty = is_dashes || symbols.iter().all(|&symbol| symbol == EmptyField);
            self.waiting.push(Row {
                symbols,
                line,
                follows_gap: take(&mut self.has_gap),
                is_empty,
            });
        }
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_due(&self) -> bool {
        self.has_gap && self.count().is_multiple_of(9) || self.count() == MOST_WAITING
    }

    /// Nine rows are a board. Among more, a board starts and ends with rows that are not empty,
    /// and one with a gap inside ends at a gap.
    pub fn take(&mut self) -> Result<Vec<Entry>, ReadError> {
        let rows = take(self).waiting;
        if rows.len() == 9 {
            return Ok(vec![board(&rows)?]);
        }
        let (mut boards, mut rest) = (Vec::new(), &rows[..]);
        while let Some(start) = rest.iter().position(|row| !row.is_empty) {
            rest = &rest[start..];
            let count = (1..=9)
                .rfind(|&at| at == rest.len() || rest.get(at).is_some_and(|row| row.follows_gap));
            if count.is_some_and(|count| count < 9) || rest[8].is_empty {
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
    let count = match (rows.len(), rows.iter().find(|row| row.is_empty)) {
        (10.., Some(empty)) => {
            let cause = "an empty row may be nine blanks or a gap; fill it with dots, or remove it";
            return ReadError::new(empty.line, cause);
        }
        (1, _) => "1 row, not 9".into(),
        (10, _) => "10 rows; if this one numbers the columns, remove it".into(),
        (count, _) => format!("{count} rows, not 9"),
    };
    ReadError::new(rows[0].line, format!("the board that starts here has {count}"))
}

/// Empty fields past the ninth are spare if every row of fields has as many, and the first column
/// cannot be the odd one out, as an empty or numbered one could.
fn board(rows: &[Row]) -> Result<Entry, ReadError> {
    if let Some(at) = rows.iter().position(|row| row.symbols.len() > 9) {
        let width = rows[at].symbols.len();
        let column: Vec<Symbol> = rows.iter().map(|row| row.symbols[0]).collect();
        let differs = |row: &Row| row.symbols.len() != width && row.symbols.contains(&EmptyField);
        if rows.iter().any(differs)
            || column == [EmptyField; 9]
            || column == b"123456789".map(cells::symbol)
        {
            let cause = format!("row {} has {width} cells, not 9", at + 1);
            return Err(ReadError::new(rows[at].line, cause));
        }
    }
    let symbols: Vec<Symbol> = rows.iter().flat_map(|row| &row.symbols[..9]).copied().collect();
    let mixed = || ReadError::new(rows[0].line, "the board has '-' beside another kind of blank");
    Ok(Entry { board: cells::board(&symbols).ok_or_else(mixed)?, line: rows[0].line })
}
