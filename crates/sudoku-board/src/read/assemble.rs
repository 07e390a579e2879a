//! Assembles classified lines into boards, and keeps those that are puzzles.

use std::{collections::VecDeque, mem};

use super::aside::{self, Header};
use super::cells::{self, Form, Row, Symbol};
use super::error::{Cause, ReadError};
use super::line::{self, Item};
use super::{Entry, label::Label, rows::Rows, shape, token};
use crate::{Board, drawing::HEADING};

#[derive(Default)]
pub(super) struct Assembler {
    pub puzzles: VecDeque<Entry>,
    pub line: usize,
    /// The start of a list that goes on in the next line.
    open_list: String,
    rows: Rows,
    label: Label,
    header: Option<Header>,
    is_in_prints: bool,
    follows_empty_line: bool,
    /// Whether the next board is one of kata's drawings, and whether the last puzzle was.
    is_drawn: bool,
    was_drawn: Option<bool>,
    last_puzzle: Option<Board>,
    /// The first answer and the last.
    answers: Vec<Entry>,
    has_text: bool,
}

impl Assembler {
    pub fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.line += 1;
        let follows_empty_line = mem::replace(&mut self.follows_empty_line, line.is_empty());
        // The commonest line in a large file needs none of what follows.
        let is_plain = line.len() == 81 && !self.is_in_prints && self.open_list.is_empty();
        if is_plain && let Some(board) = cells::run_of_81(line) {
            return self.take(Item::Board(board));
        }
        if self.is_in_prints && aside::ends_prints(line, follows_empty_line) {
            self.flush().ok();
            (self.is_in_prints, self.label) = (false, Label::Puzzle);
        }
        let result = self.read_text(line).or_else(|error| self.excuse(error));
        self.is_in_prints |= aside::starts_prints(line);
        result
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.flush().or_else(|error| self.excuse(error))?;
        match self.answers[..] {
            _ if self.last_puzzle.is_some() => {}
            [lone] => self.puzzles.push_back(lone),
            [first, ..] => return Err(Cause::OnlyAnswers.at(first.line)),
            [] => return Err(if self.has_text { Cause::NoBoard } else { Cause::Empty }.at(None)),
        }
        Ok(())
    }

    fn excuse(&self, error: ReadError) -> Result<(), ReadError> {
        if self.is_in_prints { Ok(()) } else { Err(error) }
    }

    fn read_text(&mut self, line: &str) -> Result<(), ReadError> {
        let text = token::without_comment(line);
        if text.trim().is_empty() && text.len() < line.len() || aside::is_quoted_code(line) {
            self.take(Item::Gap)?;
            return self.take(Item::Label(Label::of_comment(line)));
        }
        self.has_text |= !text.trim().is_empty();
        // A label that could not be decoded may have said that this list is an answer.
        if text.contains(char::REPLACEMENT_CHARACTER) && text.contains("[[") {
            return Err(Cause::Encoding.at(self.line));
        }
        let text = self.header.as_ref().and_then(|it| it.without_answers(&text)).unwrap_or(text);
        let mut text = mem::take(&mut self.open_list) + &text;
        self.open_list = line::split_off_open_list(&mut text).unwrap_or_default();
        self.take_all(&text)
    }

    fn flush(&mut self) -> Result<(), ReadError> {
        let text = mem::take(&mut self.open_list);
        self.take_all(&text).and(self.end_rows())
    }

    /// A full board next to another, with no label between them, is its solution.
    fn take_all(&mut self, text: &str) -> Result<(), ReadError> {
        let mut items = line::classify(text).into_iter().peekable();
        while let Some(mut item) = items.next() {
            if let (&Item::Board(one), Some(&Item::Board(other))) = (&item, items.peek()) {
                let (puzzle, solution) = if one.is_full() { (other, one) } else { (one, other) };
                if solution.completes(&puzzle) {
                    item = Item::Board(puzzle);
                    items.next();
                } else if solution.is_full() && !puzzle.is_full() {
                    return Err(Cause::StraySolution.at(self.line));
                }
            }
            self.take(item)?;
        }
        Ok(())
    }

    fn take(&mut self, item: Item) -> Result<(), ReadError> {
        let (line, is_inside) = (self.line, !self.rows.written.is_multiple_of(9));
        let is_in_answer = self.label == Label::Answer && self.last_puzzle.is_some();
        match item {
            Item::Board(board) => self.end_rows().map(|()| self.sort(Entry { board, line }))?,
            Item::Row(row) => self.rows.push(row, line),
            Item::Gap => self.rows.has_gap = true,
            // A wrong answer may hold anything, and is not kept.
            Item::Damaged(text) if is_in_answer && !shape::is_like_a_board(text) => {
                self.rows.push(Row { symbols: [Symbol::Blank; 9], form: Form::Written }, line);
            }
            Item::Damaged(text) => return Err(shape::cause(text, self.rows.next_number()).at(line)),
            Item::Label(label) if !is_inside && label != self.label => self.set_label(label)?,
            Item::Label(_) => {}
            Item::Title(text) => self.title(text)?,
        }
        if self.rows.is_due() { self.end_rows() } else { Ok(()) }
    }

    fn title(&mut self, text: &str) -> Result<(), ReadError> {
        let has_cells = text.contains(char::is_numeric) || token::count_cells(text) == 0;
        let has_words = token::words(text).next().is_some();
        if !has_words && !text.contains(char::is_numeric) {
            return Ok(());
        }
        // Inside a board, what has nine fields or no words is a row.
        let is_row = !has_words || has_cells && text.matches(token::DELIMITERS).count() == 8;
        if is_row && self.rows.next_number() > 1 && token::count_cells(text) > 0 {
            return self.take(Item::Damaged(text));
        }
        self.end_rows()?;
        self.is_drawn = text.trim_start().starts_with(HEADING.trim_start());
        if has_words {
            self.header = Header::of(text);
            let label = self.header.as_ref().map(Header::label).or(Label::of(text));
            self.set_label(label.unwrap_or_default())?;
        }
        Ok(())
    }

    fn set_label(&mut self, label: Label) -> Result<(), ReadError> {
        self.end_rows()?;
        // A line such as `Time: 3 ms` may stand between a label and its board.
        let is_overtaken = self.label == Label::Answer && label == Label::Puzzle;
        self.label = if is_overtaken { Label::Mention } else { label };
        Ok(())
    }

    fn end_rows(&mut self) -> Result<(), ReadError> {
        self.rows.take().map(|boards| boards.into_iter().for_each(|entry| self.sort(entry)))
    }

    fn sort(&mut self, entry: Entry) {
        let is_drawn = mem::take(&mut self.is_drawn);
        let is_answer = self.label.claims(&entry.board, self.last_puzzle.as_ref());
        if !is_answer || self.label != Label::Answers {
            self.label = if self.header.is_some() { Label::Mention } else { Label::Puzzle };
        }
        if is_answer || self.is_in_prints {
            self.answers.truncate(1);
            self.answers.push(entry);
        // The judge shows its failing board twice, and one of the two is a drawing.
        } else if self.was_drawn.take() != Some(!is_drawn) || self.last_puzzle != Some(entry.board)
        {
            (self.last_puzzle, self.was_drawn) = (Some(entry.board), Some(is_drawn));
            self.puzzles.push_back(entry);
        }
    }
}
