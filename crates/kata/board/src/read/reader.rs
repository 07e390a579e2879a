//! Takes lines in order, and hands each board in them to the sorter.

use std::io::Read;

use super::cells::only_81;
use super::found::{FoundBoard, LeftOut, ReadError, Reason};
use super::label::{Header, Label, is_heading};
use super::lines::Lines;
use super::pieces::{Piece, continues, open_list, pieces};
use super::rows::Rows;
use super::shape::{BAND, SPACES, count_cells, count_fields, damage};
use super::sorter::Sorter;
use super::token::{split_comments, words};
use crate::drawing;

/// Streams the boards in UTF-8 text, or in UTF-16 with a byte-order mark. It ends after its first
/// error. Text without any board is an error too.
pub struct Reader<R> {
    lines: Lines<R>,
    rows: Rows,
    boards: Sorter,
    header: Option<Header>,
    /// How many numbers have stood on lines of their own since any other text.
    numbers: usize,
    has_text: bool,
    /// `Some` once the input has ended, with the error that is still to be returned.
    end: Option<Option<ReadError>>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        let (lines, rows, boards) = (Lines::new(input), Rows::default(), Sorter::default());
        Reader { lines, rows, boards, header: None, numbers: 0, has_text: false, end: None }
    }

    /// The boards left out since the last call, which a command must name to its user.
    pub fn take_left_out(&mut self) -> Vec<LeftOut> {
        self.boards.left_out.sort_by_key(|board| board.line);
        std::mem::take(&mut self.boards.left_out)
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let Some(text) = self.lines.next_if(|_| true)? else {
            self.end = Some(None);
            return self.end_rows().and_then(|()| self.boards.finish(self.has_text));
        };
        let line = self.lines.number;
        if let Some(board) = only_81(&text) {
            self.numbers = 0;
            return self.end_rows().map(|()| self.boards.add_stored(FoundBoard { board, line }));
        }
        if drawing::is_heading(&text) {
            return self.read_drawing(&text);
        }
        let columns = self.header.as_ref().and_then(|header| header.split(&text));
        let reason = if columns.is_some() { Reason::Labelled } else { Reason::Comment };
        let (mut text, skipped) = columns.unwrap_or_else(|| split_comments(&text));
        self.boards.skip(&skipped, line, reason);
        if text.trim().is_empty() && count_fields(&text).is_none() {
            self.rows.has_gap = true;
            return self.set_label(Label::of(&skipped));
        }
        while let Some(list) = open_list(&text)
            && let Some(next) = self.lines.next_if(|next| continues(list, next))?
        {
            text.extend([" ", next.trim()]);
        }
        self.has_text = true;
        self.read_text(text.trim_end_matches(' '), line)
    }

    fn read_text(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        let mut pieces = pieces(text);
        // A label at the end announces the next board, or else is about a full one: `… (solution)`.
        match pieces[..] {
            [Piece::Text(title)] => return self.read_title(title, line),
            _ if text.ends_with([':', '=', '[', '{']) => {}
            [Piece::Text(""), Piece::Board(board), _] if board.is_full() => pieces.swap(0, 2),
            _ => drop(pieces.pop_if(|last| matches!(last, Piece::Text(_)))),
        }
        for piece in pieces {
            match piece {
                Piece::Board(board) => {
                    self.end_rows()
                        .and_then(|()| self.boards.add_beside(FoundBoard { board, line }))?;
                }
                Piece::Row(cells) => self.rows.push(cells, line),
                Piece::Damaged(text) => self.read_damaged(text, line)?,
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

    /// A wrong answer may hold anything. It is not kept, so a damaged row of it is merely counted.
    fn read_damaged(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        let is_answer = self.boards.label == Label::Answer && self.boards.last_puzzle.is_some();
        if !is_answer || self.rows.count() >= 9 || count_cells(text) >= BAND {
            return Err(damage(text, line, self.rows.count()));
        }
        self.rows.push(".".repeat(9), line);
        Ok(())
    }

    fn read_title(&mut self, title: &str, line: usize) -> Result<(), ReadError> {
        let (label, rows) = (Label::of(title), self.rows.count());
        if label.is_some() || title.contains(char::is_numeric) {
            // Numbers or fields that cut a board short were meant as its next row.
            let is_row = label.is_none()
                || count_fields(title).is_some() && title.contains(char::is_numeric);
            self.end_rows().map_err(|error| {
                if is_row { damage(title, line, rows) } else { error.ended_by(line) }
            })?;
        }
        let Some(label) = label else { return self.read_numbers(title, line) };
        (self.header, self.numbers) = (Header::of(title), 0);
        self.boards.label = if self.header.is_some() { Label::None } else { label };
        if self.boards.label == Label::Prints {
            // With no puzzle before them, only indented prints are skipped.
            let has_puzzle = self.boards.last_puzzle.is_some();
            self.skip(Reason::Printed, |line| {
                line.starts_with("  ") || has_puzzle && !is_heading(line)
            })?;
        }
        Ok(())
    }

    /// Reads the rest of one of this crate's own drawings, and passes over the remarks under it.
    fn read_drawing(&mut self, heading: &str) -> Result<(), ReadError> {
        self.end_rows()?;
        self.header = None;
        while let Some(text) = self.lines.next_if(drawing::is_rule_or_row)? {
            let (own, beside) = drawing::split_abreast(heading, &text);
            self.boards.skip(beside, self.lines.number, Reason::Remark);
            if own.contains('(') {
                self.boards.label = Label::Answer; // A solver has filled that cell.
            }
            self.read_text(own.trim_end(), self.lines.number)?;
        }
        self.end_rows()?;
        let caption = self.skip(Reason::Remark, is_remark)?;
        if Label::of(&caption) == Some(Label::Answer) {
            self.boards.label = Label::Answer;
        }
        Ok(())
    }

    /// A few numbers are a title too, unless they go on and on.
    fn read_numbers(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        self.numbers += count_cells(text);
        let cause = format_args!("the numbers up to here are not in rows of nine; {SPACES}");
        if self.numbers < 9 { Ok(()) } else { Err(ReadError::new(line, cause)) }
    }

    /// Passes over lines that may hold anything. Those that are a run of 81 were printed
    /// if `Output` follows, and are stored cases if not. It gives the last line.
    fn skip(&mut self, reason: Reason, test: impl Fn(&str) -> bool) -> Result<String, ReadError> {
        let (mut stored, mut last) = (Vec::new(), String::new());
        while let Some(text) = self.lines.next_if(&test)? {
            match only_81(&text) {
                Some(board) => stored.push(FoundBoard { board, line: self.lines.number }),
                None => self.boards.skip(&text, self.lines.number, reason),
            }
            last = text;
        }
        if self.lines.next_if(|line| ["Output", "输出"].contains(&line.trim()))?.is_some() {
            stored.drain(..).for_each(|entry| self.boards.leave_out(entry.line, reason));
            self.boards.label = Label::Answer;
        }
        stored.into_iter().for_each(|entry| self.boards.add_stored(entry));
        Ok(last)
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

    fn end_rows(&mut self) -> Result<(), ReadError> {
        self.rows.take()?.into_iter().for_each(|entry| self.boards.add(entry));
        Ok(())
    }
}

/// Under a drawing stand sentences, and indented quotes that may hold anything. They end at the next
/// drawing, a label, or a line that may start a board, even a damaged one.
fn is_remark(line: &str) -> bool {
    if line.starts_with("  ") {
        return !drawing::is_heading(line);
    }
    let is_label =
        is_heading(line) || matches!(Label::of(line), Some(Label::Answer | Label::Answers));
    let is_sentence = matches!(pieces(line)[..], [Piece::Text(_)]) && count_cells(line) == 0;
    let is_empty_row = words(line).next().is_none() && count_fields(line).is_some();
    is_sentence && !is_label && !is_empty_row && !line.ends_with(['[', '{'])
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<FoundBoard, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.boards.puzzles.is_empty() && self.end.is_none() {
            self.read_line().unwrap_or_else(|error| self.end = Some(Some(error)));
        }
        self.boards.puzzles.pop_front().map(Ok).or_else(|| self.end.as_mut()?.take().map(Err))
    }
}
