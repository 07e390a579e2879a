//! Takes lines in order, and hands each board in them to the sorter.

use std::mem::take;

use super::cells::{self, Symbol};
use super::found::{EMPTY, Entry, ReadError, Reason};
use super::label::{Header, Label};
use super::line::{self, Piece};
use super::rows::Rows;
use super::shape::{self, BAND, SPACES, Tally, count_cells};
use super::sorter::Sorter;
use super::token;

#[derive(Default)]
pub(super) struct Assembler {
    pub boards: Sorter,
    pub line: usize,
    /// The start of a list that goes on in the next line.
    open_list: String,
    rows: Rows,
    header: Option<Header>,
    /// The cells in prints, comments and columns of answers.
    skipped: Tally,
    /// How many numbers have stood on lines of their own since the last board or title.
    numbers: usize,
    has_text: bool,
}

impl Assembler {
    pub fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.line += 1;
        if let Some(board) = Some(line).filter(|it| it.len() == 81).and_then(cells::run_of_81) {
            self.end_list()?;
            self.boards.add_stored(Entry { board, line: self.line });
            return Ok(());
        }
        let ((text, skipped), reason) = match self.header.as_ref().and_then(|it| it.split(line)) {
            _ if self.boards.is_printed(line) => ((String::new(), line.into()), Reason::Printed),
            Some(columns) => (columns, Reason::Labelled),
            None => (token::split_comments(line), Reason::Comment),
        };
        self.boards.leave_out(self.skipped.add(&skipped, self.line), reason);
        if text.trim().is_empty() {
            self.rows.has_gap = true;
            return self.set_label(Label::of(&skipped).filter(|_| reason == Reason::Comment));
        }
        self.has_text = true;
        let mut text = take(&mut self.open_list) + text.trim_end_matches(' ');
        self.open_list = line::split_off_open_list(&mut text).unwrap_or_default();
        self.read_text(&text)?;
        self.boards.is_drawn |= line.contains("c1 c2 c3") || line.contains("c7 c8 c9");
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.end_list()?;
        self.boards.finish()?;
        let cause = if self.has_text { "no board found" } else { EMPTY };
        let cause = format!("{cause}; a board is nine rows of nine cells, or one run of 81");
        self.boards.last_puzzle.map(|_| ()).ok_or(ReadError::new(None, cause))
    }

    fn read_text(&mut self, text: &str) -> Result<(), ReadError> {
        let mut pieces = line::pieces(text);
        // A label at the end announces the next board, or else is about a full one: `… (solution)`.
        match pieces[..] {
            [Piece::Text(title)] => return self.read_title(title),
            _ if text.ends_with([':', '=', '[', '{']) => {}
            [Piece::Text(""), Piece::Board(board), Piece::Text(_)] if board.is_full() => {
                pieces.swap(0, 2)
            }
            _ => drop(pieces.pop_if(|last| matches!(last, Piece::Text(_)))),
        }
        for piece in pieces {
            let is_answer = self.boards.label == Label::Answer && self.boards.last_puzzle.is_some();
            match piece {
                Piece::Board(board) => {
                    self.end_rows()?;
                    self.boards.add_beside(Entry { board, line: self.line })?;
                }
                Piece::Row(symbols) => self.rows.push(symbols, self.line),
                // A wrong answer may hold anything. It is not kept, so its row is merely counted.
                Piece::Damaged(text)
                    if is_answer && self.rows.count() < 9 && count_cells(text) < BAND =>
                {
                    self.rows.push(vec![Symbol::Blank; 9], self.line);
                }
                Piece::Damaged(text) => return Err(self.damage(text)),
                Piece::Text(text) => {
                    self.rows.has_gap |= text.contains("]]") || text.contains("}}");
                    self.set_label(Label::of_field(text))?;
                }
            }
        }
        self.rows.has_gap |= text.contains("]]") || text.contains("}}");
        self.numbers = 0;
        self.set_label(None)
    }

    fn read_title(&mut self, title: &str) -> Result<(), ReadError> {
        if let Some(label) = Label::of(title) {
            self.end_rows()?;
            self.header = Header::of(title);
            self.boards.label = if self.header.is_some() { Label::None } else { label };
            self.numbers = 0;
        } else if title.contains(char::is_numeric) {
            // A few numbers are a title too, unless they cut a board short, or go on and on.
            let damage = self.damage(title);
            self.end_rows().map_err(|_| damage)?;
            self.numbers += count_cells(title);
        }
        let cause = format_args!("the numbers up to here are not in rows of nine; {SPACES}");
        if self.numbers < 9 { Ok(()) } else { Err(ReadError::new(self.line, cause)) }
    }

    /// Between two boards, ends the first if the label or a gap calls for that.
    fn set_label(&mut self, label: Option<Label>) -> Result<(), ReadError> {
        let label = label.filter(|&label| label != self.boards.label);
        if self.rows.count().is_multiple_of(9) && (label.is_some() || self.rows.is_due()) {
            self.end_rows()?;
            self.boards.label = label.unwrap_or(self.boards.label);
        }
        Ok(())
    }

    fn damage(&self, text: &str) -> ReadError {
        ReadError::new(self.line, shape::damage(text, self.rows.count() % 9 + 1))
    }

    fn end_list(&mut self) -> Result<(), ReadError> {
        let list = take(&mut self.open_list);
        if !list.is_empty() {
            self.read_text(&list)?;
        }
        self.numbers = 0;
        self.end_rows()
    }

    fn end_rows(&mut self) -> Result<(), ReadError> {
        self.rows.take()?.into_iter().for_each(|entry| self.boards.add(entry));
        Ok(())
    }
}
