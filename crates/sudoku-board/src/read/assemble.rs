//! Assembles classified lines into boards, and keeps those that are puzzles.

use std::{collections::VecDeque, mem};

use super::cells::{self, Form, Symbol};
use super::error::{Cause, ReadError};
use super::label::{self, HEADINGS, Header, Label};
use super::line::{self, Item};
use super::{Entry, rows::Rows, shape, token};
use crate::{Board, drawing};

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
    has_text: bool,
}

impl Assembler {
    pub fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.line += 1;
        // The commonest line in a large file needs none of what follows.
        let is_plain = line.len() == 81 && self.label != Label::Prints && self.open_list.is_empty();
        if is_plain && let Some(board) = cells::run_of_81(line) {
            return self.take(Item::Board(board));
        }
        let is_drawing = line.trim_start().starts_with(drawing::HEADING.trim_start());
        let is_heading = || line.split([' ', ':']).take(1).any(|word| label::has(HEADINGS, word));
        if self.label == Label::Prints && (is_drawing || is_heading()) {
            (self.label, self.rows, self.open_list) = Default::default();
        }
        let text = token::without_comment(line);
        if text.trim().is_empty() && text.len() < line.len() {
            return self.take(Item::Gap).and(self.take(Item::Label(Label::of_comment(line))));
        }
        self.has_text |= !text.trim().is_empty();
        let text = self.header.as_ref().and_then(|it| it.without_answers(&text)).unwrap_or(text);
        let mut text = mem::take(&mut self.open_list) + &text;
        self.open_list = line::split_off_open_list(&mut text).unwrap_or_default();
        line::classify(&text).into_iter().try_for_each(|item| self.take(item))?;
        self.is_drawn |= is_drawing;
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        let text = mem::take(&mut self.open_list);
        line::classify(&text).into_iter().try_for_each(|item| self.take(item))?;
        self.end_rows()?;
        match self.answers[..] {
            _ if self.last_puzzle.is_some() => {}
            [lone] => self.puzzles.push_back(lone),
            [first, ..] => return Err(Cause::OnlyAnswers.at(first.line)),
            [] => return Err(if self.has_text { Cause::NoBoard } else { Cause::Empty }.at(None)),
        }
        Ok(())
    }

    fn take(&mut self, item: Item) -> Result<(), ReadError> {
        let (line, is_inside) = (self.line, !self.rows.written.is_multiple_of(9));
        let row = if is_inside || self.rows.written == 0 { self.rows.count % 9 + 1 } else { 1 };
        let is_answer = self.label == Label::Answer && self.last_puzzle.is_some();
        match item {
            Item::Board(board) => self.end_rows().map(|()| self.sort(Entry { board, line }))?,
            Item::Row(symbols, form) => self.rows.push(symbols, form, line),
            Item::Gap => self.rows.has_gap = true,
            _ if self.label == Label::Prints && !matches!(item, Item::Title(_)) => {}
            // A wrong answer may hold anything, and is not kept.
            Item::Damaged(text) if is_answer && !shape::is_like_a_board(text) => {
                self.rows.push([Symbol::Blank; 9], Form::Plain, line);
            }
            Item::Damaged(text) => return Err(shape::cause(text, row).at(line)),
            Item::StraySolution => return Err(Cause::StraySolution.at(line)),
            Item::Label(label) if !is_inside && label != self.label => self.set_label(label)?,
            Item::Title(text) if row > 1 && shape::is_like_a_later_row(text) => {
                self.take(Item::Damaged(text))?;
            }
            Item::Title(text) if token::words(text).next().is_some() => {
                self.header = Header::of(text);
                let label =
                    if self.header.is_some() { Label::Mention } else { Label::of_title(text) };
                self.set_label(label)?;
            }
            // A number or `c1 c2 c3` leaves the label in force, and a rule may fall inside a board.
            Item::Title(text) if text.contains(char::is_numeric) => self.end_rows()?,
            Item::Title(_) | Item::Label(_) => {}
        }
        if self.rows.is_due() { self.end_rows() } else { Ok(()) }
    }

    fn set_label(&mut self, label: Label) -> Result<(), ReadError> {
        self.end_rows()?;
        self.label = match (self.label, label) {
            (Label::Prints, _) => Label::Prints,
            // A line such as `Time: 3 ms` may stand between a label and its board.
            (Label::Answer, Label::Puzzle) => Label::Mention,
            _ => label,
        };
        Ok(())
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
        if is_answer {
            self.answers.extend(Some(entry).filter(|_| self.answers.len() < 2));
        } else if self.was_drawn.take() != Some(!is_drawn) || self.last_puzzle != Some(entry.board)
        {
            (self.last_puzzle, self.was_drawn) = (Some(entry.board), Some(is_drawn));
            self.puzzles.push_back(entry);
        }
    }
}
