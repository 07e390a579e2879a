//! Assembles classified lines into boards, and keeps those that are puzzles.

use std::{collections::VecDeque, mem};

use super::aside::{Aside, TEST_CASE};
use super::label::{self, Label};
use super::line::{self, Item};
use super::{Cause, Entry, ReadError, cells, rows, shape, token};
use crate::Board;

#[derive(Default)]
pub(super) struct Assembler {
    pub puzzles: VecDeque<Entry>,
    pub line: usize,
    aside: Option<Aside>,
    /// The start of a list that goes on in the next line.
    open_list: String,
    label: Label,
    /// Which of the boards on a line is the puzzle, if a table's header has said.
    column: Option<usize>,
    rows: rows::Rows,
    /// How many lines since the last board were a bare number.
    numbers: usize,
    last_puzzle: Option<Board>,
    /// The last puzzle, if the judge is about to print it again.
    repeat: Option<Board>,
    /// The first answer and the last.
    answers: Vec<Entry>,
    has_text: bool,
}

impl Assembler {
    pub fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.line += 1;
        // The commonest line in a large file needs none of what follows.
        let is_plain = line.len() == 81 && self.aside.is_none() && self.open_list.is_empty();
        if is_plain && let Some(board) = cells::run_of_81(line) {
            return self.take(Item::Board(board));
        }
        let code = token::without_comment(line);
        self.has_text |= !code.trim().is_empty();
        let has_puzzle = self.last_puzzle.is_some() || self.rows.written > 0;
        self.aside = Aside::after(line, self.aside, has_puzzle);
        if self.aside.is_some_and(|aside| aside.hides(line)) {
            self.set_label(Label::Puzzle)?;
            self.repeat = self.last_puzzle.filter(|_| line.trim() == TEST_CASE);
            return Ok(());
        }
        if code.trim().is_empty() && code.len() < line.len() {
            self.take(Item::Gap)?;
            return self.take(Item::Label(Label::of(line).unwrap_or_default()));
        }
        // A label that could not be decoded may have said that this list is an answer.
        if code.contains(char::REPLACEMENT_CHARACTER) && code.contains("[[") {
            return Err(Cause::Encoding.at(self.line));
        }
        if let Some(board) = label::before_answer_label(line) {
            return self.set_label(Label::Answer).and_then(|()| self.take_all(board));
        }
        let mut text = mem::take(&mut self.open_list) + &code;
        self.open_list = line::split_off_open_list(&mut text).unwrap_or_default();
        // Two drawings stand at least three spaces apart, and a puzzle on the left is enough.
        let is_left = |left: &&str| self.column == Some(0) && token::count_cells(left) == 9;
        self.take_all(text.trim().split("   ").next().filter(is_left).unwrap_or(&text))
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.take_all(&self.open_list.clone()).and_then(|()| self.end_rows())?;
        match self.answers[..] {
            _ if self.last_puzzle.is_some() => {}
            [lone] => self.puzzles.push_back(lone),
            [first, ..] => return Err(Cause::OnlyAnswers.at(first.line)),
            [] => return Err(if self.has_text { Cause::NoBoard } else { Cause::Empty }.at(None)),
        }
        Ok(())
    }

    /// Of boards next to each other, the puzzle is the one that the header names or that has blanks.
    fn take_all(&mut self, text: &str) -> Result<(), ReadError> {
        let mut items = line::classify(text).into_iter().peekable();
        while let Some(mut item) = items.next() {
            for column in 1.. {
                let (&Item::Board(one), Some(&Item::Board(other))) = (&item, items.peek()) else {
                    break;
                };
                item = Item::Board(match self.column {
                    Some(puzzle) => [one, other][usize::from(puzzle == column)],
                    None if column == 1 && other.completes(&one) => one,
                    None if column == 1 && one.completes(&other) => other,
                    None if column > 1 || one.is_full() == other.is_full() => break,
                    None => return Err(Cause::StraySolution.at(self.line)),
                });
                items.next();
            }
            self.take(item)?;
        }
        Ok(())
    }

    fn take(&mut self, item: Item) -> Result<(), ReadError> {
        let (line, is_inside) = (self.line, !self.rows.written.is_multiple_of(9));
        match item {
            Item::Board(board) => self.end_rows().map(|()| self.sort(Entry { board, line }))?,
            Item::Row(cells) => self.rows.push(cells, line),
            Item::Dashes if self.rows.has_dashes() => {
                self.rows.push(cells::Cells(rows::EMPTY.into(), None), line)
            }
            Item::Gap => self.rows.has_gap = true,
            Item::Damaged(text) => return Err(shape::cause(text, self.rows.next_number()).at(line)),
            Item::Label(label) if !is_inside && label != self.label => self.set_label(label)?,
            Item::Title(text) => self.title(text, is_inside)?,
            Item::Dashes | Item::Label(_) => {}
        }
        if self.rows.is_due() { self.end_rows() } else { Ok(()) }
    }

    fn title(&mut self, text: &str, is_inside: bool) -> Result<(), ReadError> {
        let has_words = label::words(text).next().is_some();
        let is_number = !has_words && text.contains(char::is_numeric);
        self.numbers += usize::from(is_number);
        // Nine bare numbers are a row with a line for each cell.
        if is_inside && (is_number || token::count_fields(text) == 9) || self.numbers == 9 {
            return self.take(Item::Damaged(text));
        }
        // A heading such as `c1 c2 c3` leaves the label above it in force.
        if !has_words {
            return if is_inside { Ok(()) } else { self.end_rows() };
        }
        self.column = label::puzzle_column(text);
        self.set_label(Label::of(text).filter(|_| self.column.is_none()).unwrap_or_default())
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
        self.numbers = 0;
        if self.label.claims(&entry.board, self.last_puzzle.as_ref()) {
            self.answers.truncate(1);
            self.answers.push(entry);
            self.label = if self.label == Label::Answer { Label::Mention } else { self.label };
        } else if self.repeat.take() != Some(entry.board) {
            self.label = if self.column.is_some() { Label::Mention } else { Label::Puzzle };
            self.last_puzzle = Some(entry.board);
            self.puzzles.push_back(entry);
        }
    }
}
