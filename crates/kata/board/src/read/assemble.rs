//! Assembles classified lines into boards, and keeps those that are puzzles.

use std::{collections::VecDeque, mem};

use super::cells::{self, Form::Plain, Symbol::Blank};
use super::label::{self, HEADINGS, Header, Label};
use super::line::{self, Item};
use super::{Cause, Entry, ReadError, rows::Rows, shape, token};
use crate::Board;

#[derive(Default)]
pub(super) struct Assembler {
    pub puzzles: VecDeque<Entry>,
    pub line: usize,
    /// The start of a list that goes on in the next line.
    open_list: String,
    rows: Rows,
    label: Label,
    header: Option<Header>,
    /// Whether the next board is one of kata's drawings, and whether the last puzzle was.
    is_drawn: bool,
    was_drawn: Option<bool>,
    last_puzzle: Option<Board>,
    /// The first two answers.
    answers: Vec<Entry>,
    is_in_quote: bool,
    has_text: bool,
}

impl Assembler {
    pub fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.line += 1;
        let kept = self.header.as_ref().and_then(|header| header.without_answers(line));
        let line = kept.as_deref().unwrap_or(line);
        // The commonest line in a large file needs none of what follows.
        let is_plain = line.len() == 81 && self.open_list.is_empty();
        if is_plain && let Some(board) = cells::run_of_81(line) {
            return self.take(Item::Board(board));
        }
        let is_drawing = line.contains("c1 c2 c3") || line.contains("c7 c8 c9");
        let is_heading = || line.split([' ', ':']).take(1).any(|word| label::has(HEADINGS, word));
        if self.label == Label::Prints && (is_drawing || is_heading()) {
            (self.label, self.rows, self.open_list) = Default::default();
        }
        self.is_in_quote = label::is_quote(line, self.is_in_quote);
        let text = if self.is_in_quote { String::new() } else { token::without_comment(line) };
        if text.trim().is_empty() && text.len() < line.len() {
            return self.take(Item::Gap).and(self.take(Item::Label(Label::of_comment(line))));
        }
        self.has_text |= !text.trim().is_empty();
        let mut text = mem::take(&mut self.open_list) + &text;
        self.open_list = line::split_off_open_list(&mut text).unwrap_or_default();
        self.take_all(&text).map(|()| self.is_drawn |= is_drawing)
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

    fn take_all(&mut self, text: &str) -> Result<(), ReadError> {
        line::classify(text).into_iter().try_for_each(|item| self.take(item))
    }

    fn take(&mut self, item: Item) -> Result<(), ReadError> {
        let (line, is_inside) = (self.line, !self.rows.written.is_multiple_of(9));
        let row = if is_inside || self.rows.written == 0 { self.rows.count % 9 + 1 } else { 1 };
        // A wrong answer may hold anything. It is not kept, so a damaged row is merely counted.
        let is_answer = self.label == Label::Answer && self.last_puzzle.is_some();
        let is_excused = |text| is_answer && self.rows.count < 9 && !shape::is_like_a_board(text);
        match item {
            Item::Board(board) => self.end_rows().map(|()| self.sort(Entry { board, line }))?,
            Item::Row(symbols, form) => self.rows.push(symbols, form, line),
            Item::Gap => self.rows.has_gap = true,
            Item::Damaged(_) | Item::StraySolution | Item::Label(_)
                if self.label == Label::Prints => {}
            Item::Damaged(text) if is_excused(text) => self.rows.push([Blank; 9], Plain, line),
            Item::StraySolution => return Err(Cause::StraySolution.at(line)),
            Item::Damaged(text) => return Err(shape::cause(text, row).at(line)),
            Item::Label(label) if !is_inside && label != self.label => {
                self.end_rows().map(|()| self.label = label.min(Label::Answer))?;
            }
            Item::Title(text) if row > 1 && shape::is_like_a_later_row(text) => {
                self.take(Item::Damaged(text))?;
            }
            Item::Title(text) if token::words(text).next().is_some() => {
                self.end_rows()?;
                self.header = Header::of(text);
                let label = self.header.as_ref().map(|_| Label::Mention).or(Label::of(text));
                self.label = match (self.label, label.unwrap_or_default()) {
                    (Label::Prints, _) => Label::Prints,
                    // A line such as `Time: 3 ms` may stand between a label and its board.
                    (Label::Answer, Label::Puzzle) => Label::Mention,
                    (_, label) => label,
                };
            }
            // A number or `c1 c2 c3` leaves the label in force, and a rule may fall inside a board.
            Item::Title(text) if text.contains(char::is_numeric) => self.end_rows()?,
            Item::Title(_) | Item::Label(_) => {}
        }
        if self.rows.is_due() { self.end_rows() } else { Ok(()) }
    }

    fn end_rows(&mut self) -> Result<(), ReadError> {
        let boards = self.rows.take();
        let boards = if self.label == Label::Prints { boards.unwrap_or_default() } else { boards? };
        boards.into_iter().for_each(|entry| self.sort(entry));
        Ok(())
    }

    fn sort(&mut self, entry: Entry) {
        let is_answer = match self.label {
            Label::Puzzle => false,
            Label::Mention => self.last_puzzle.is_some_and(|it| entry.board.completes(&it)),
            Label::Answers => entry.board.is_full(),
            Label::Answer | Label::Prints => true,
        };
        if !is_answer || self.label == Label::Answer {
            self.label = if self.header.is_some() { Label::Mention } else { Label::Puzzle };
        }
        // The judge shows its failing board twice, and just one of the two is a drawing.
        let is_drawn = mem::take(&mut self.is_drawn);
        let is_other_form = !is_answer && self.was_drawn.take() == Some(!is_drawn);
        if is_answer {
            self.answers.extend(Some(entry).filter(|_| self.answers.len() < 2));
        } else if !is_other_form || self.last_puzzle != Some(entry.board) {
            (self.last_puzzle, self.was_drawn) = (Some(entry.board), Some(is_drawn));
            self.puzzles.push_back(entry);
        }
    }
}
