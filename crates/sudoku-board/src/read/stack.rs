//! Stacks rows into boards, and leaves out the boards that are answers to others.
//!
//! Rows wait until it is plain where their board ends. Otherwise a row too many or too few would
//! shift every later one, and make boards that nobody wrote.

use std::collections::VecDeque;
use std::mem;

use super::Entry;
use super::error::{Cause, Damage, ReadError};
use crate::{Board, Digit};

/// So many rows without a break are taken as they come, which bounds the memory.
const MOST_WAITING: usize = 9 * 4096;

#[derive(Clone, Copy)]
struct Row {
    cells: [Option<Digit>; 9],
    line: usize,
    after_gap: bool,
    /// Nothing but separators, as in `,,,,,,,,`: either nine blanks or a gap.
    is_empty: bool,
    /// For a row of fields, whether it had a tenth, empty one.
    has_spare: Option<bool>,
}

#[derive(Default)]
pub(super) struct Stack {
    pub(super) ready: VecDeque<Entry>,
    waiting: Vec<Row>,
    /// How many of the waiting rows are not empty.
    written: usize,
    after_gap: bool,
    has_inner_gap: bool,
    answer_is_next: bool,
    last_puzzle: Option<Board>,
    has_found_a_board: bool,
}

impl Stack {
    pub(super) fn has_found_a_board(&self) -> bool {
        self.has_found_a_board
    }

    /// Which row of its board the next one would be, from 1.
    pub(super) fn next_row(&self) -> usize {
        if self.written.is_multiple_of(9) { 1 } else { self.waiting.len() % 9 + 1 }
    }

    /// A row of nine cells, or a board of 81.
    pub(super) fn cells(
        &mut self,
        cells: &[Option<Digit>],
        line: usize,
        has_spare: Option<bool>,
    ) -> Result<(), ReadError> {
        if let Ok(cells) = cells.try_into() {
            return self.board(Board(cells), line);
        }
        let cells = cells.try_into().expect("nine cells or 81");
        self.push(Row { cells, line, after_gap: self.after_gap, is_empty: false, has_spare });
        self.written += 1;
        if self.written == MOST_WAITING { self.end_rows() } else { Ok(()) }
    }

    pub(super) fn empty_row(&mut self, line: usize) -> Result<(), ReadError> {
        self.push(Row {
            cells: [None; 9],
            line,
            after_gap: self.after_gap,
            is_empty: true,
            has_spare: None,
        });
        if self.waiting.len() > 9 * MOST_WAITING { self.end_rows() } else { Ok(()) }
    }

    pub(super) fn board(&mut self, board: Board, line: usize) -> Result<(), ReadError> {
        self.end_rows()?;
        self.accept(Entry { board, line })
    }

    /// The boards of one line. A full one next to another is its solution.
    pub(super) fn side_by_side(&mut self, boards: &[Board], line: usize) -> Result<(), ReadError> {
        let mut boards = boards.iter().peekable();
        while let Some(first) = boards.next() {
            let is_pair = |second: &&Board| {
                is_full(first) != is_full(second) || first == *second && is_full(first)
            };
            let (puzzle, solution) = match boards.next_if(is_pair) {
                Some(second) if is_full(first) => (second, first),
                Some(second) => (first, second),
                None => (first, first),
            };
            if !keeps_the_givens(solution, puzzle) {
                return Err(Cause::StraySolution.at(line));
            }
            self.board(*puzzle, line)?;
        }
        Ok(())
    }

    /// An empty line, a comment or the end of a list of rows. It may fall inside a board.
    pub(super) fn gap(&mut self) -> Result<(), ReadError> {
        self.after_gap = true;
        if self.waiting.len().is_multiple_of(9) && !self.has_inner_gap {
            self.end_rows()
        } else {
            Ok(())
        }
    }

    /// Words, which may not fall inside a board.
    pub(super) fn title(&mut self) -> Result<(), ReadError> {
        self.end_rows()?;
        self.answer_is_next = false;
        Ok(())
    }

    /// A label such as `Output:`.
    pub(super) fn answer(&mut self) -> Result<(), ReadError> {
        self.end_rows()?;
        self.answer_is_next = true;
        Ok(())
    }

    fn push(&mut self, row: Row) {
        self.has_inner_gap |= mem::take(&mut self.after_gap) && !self.waiting.is_empty();
        self.waiting.push(row);
    }

    fn end_rows(&mut self) -> Result<(), ReadError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        (self.written, self.has_inner_gap) = (0, false);
        let rows = settle_empty_rows(mem::take(&mut self.waiting))?;
        check_breaks(&rows)?;
        rows.chunks(9).try_for_each(|rows| {
            check_spare_fields(rows)?;
            let board = Board(std::array::from_fn(|cell| rows[cell / 9].cells[cell % 9]));
            self.accept(Entry { board, line: rows[0].line })
        })
    }

    fn accept(&mut self, entry: Entry) -> Result<(), ReadError> {
        self.has_found_a_board = true;
        match (mem::take(&mut self.answer_is_next), &self.last_puzzle) {
            (true, Some(puzzle))
                if is_full(&entry.board) || keeps_the_givens(&entry.board, puzzle) =>
            {
                return Ok(());
            }
            (true, Some(_)) => return Err(Cause::StrayAnswer.at(entry.line)),
            (true, None) => {}
            (false, _) => self.last_puzzle = Some(entry.board),
        }
        self.ready.push_back(entry);
        Ok(())
    }
}

/// Decides whether empty rows are rows or gaps, by which of the two makes whole boards.
fn settle_empty_rows(rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let Some(empty) = rows.iter().find(|row| row.is_empty) else { return Ok(rows) };
    let ambiguous = Cause::EmptyRow.at(empty.line);
    let first = rows.iter().position(|row| !row.is_empty).unwrap_or(0);
    let last = rows.iter().rposition(|row| !row.is_empty).unwrap_or(0);
    if rows.len() == 9 {
        return Ok(rows);
    }
    if last - first == 8 {
        return Ok(rows[first..=last].to_vec());
    }

    let mut as_gaps = Vec::new();
    for stretch in rows.split(|row| row.is_empty).filter(|stretch| !stretch.is_empty()) {
        as_gaps.push(Row { after_gap: true, ..stretch[0] });
        as_gaps.extend(&stretch[1..]);
    }
    let at_a_seam = |at: usize| rows[at - 1].is_empty || rows[at].is_empty;
    let can_be_rows = check_breaks(&rows).is_ok() && !(9..rows.len()).step_by(9).any(at_a_seam);
    match (can_be_rows, check_breaks(&as_gaps).is_ok()) {
        (true, false) => Ok(rows),
        (false, true) => Ok(as_gaps),
        _ if rows.len() < 9 => Ok(rows),
        _ => Err(ambiguous),
    }
}

/// The rows must make whole boards, and a board with a gap inside must end at one.
fn check_breaks(rows: &[Row]) -> Result<(), ReadError> {
    let stretches = rows.chunk_by(|_, next| !next.after_gap);
    let (mut start, mut count) = (0, 0);
    for stretch in stretches {
        if count > 0 && count + stretch.len() > 9 || count > 9 {
            break;
        }
        count += stretch.len();
        if count.is_multiple_of(9) {
            (start, count) = (start + count, 0);
        }
    }
    let Some(first) = rows.get(start) else { return Ok(()) };
    let digits: String = first.cells.iter().flatten().map(|digit| digit.to_char()).collect();
    let numbers_the_columns = rows.len() - start == 10 && digits.starts_with("12345678");
    let cause = if numbers_the_columns { Cause::NumberedColumns } else { Cause::Rows(count) };
    Err(cause.at(first.line))
}

/// A tenth, empty field is a mere separator only if every row has it, and only if the first
/// column cannot be the odd one out, as an empty column or one of row numbers could.
fn check_spare_fields(rows: &[Row]) -> Result<(), ReadError> {
    let Some(spare) = rows.iter().position(|row| row.has_spare == Some(true)) else {
        return Ok(());
    };
    let first_column: String =
        rows.iter().flat_map(|row| row.cells[0]).map(Digit::to_char).collect();
    let is_odd = matches!(&*first_column, "" | "12345678" | "123456789");
    if is_odd || rows.iter().any(|row| row.has_spare == Some(false)) {
        return Err(Cause::Row(spare + 1, Damage::Cells(10)).at(rows[spare].line));
    }
    Ok(())
}

// These two never stop early, which is faster than a branch on each cell.
fn is_full(board: &Board) -> bool {
    board.0.iter().fold(true, |all, cell| all & cell.is_some())
}

fn keeps_the_givens(answer: &Board, puzzle: &Board) -> bool {
    let cells = puzzle.0.iter().zip(answer.0);
    cells.fold(true, |all, (&given, digit)| all & (given.is_none() | (given == digit)))
}
