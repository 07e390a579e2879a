//! Sorts boards into puzzles and those that are left out.

use std::collections::VecDeque;
use std::mem::take;

use super::found::{Entry, LeftOut, ReadError, Reason};
use super::label::{self, Label};
use crate::Board;

#[derive(Default)]
pub(super) struct Sorter {
    pub puzzles: VecDeque<Entry>,
    pub left_out: Vec<LeftOut>,
    pub label: Label,
    pub last_puzzle: Option<Board>,
    last_answer: Option<Entry>,
    /// Whether the next board is one of kata's drawings, and whether the last puzzle was.
    pub is_drawn: bool,
    was_drawn: Option<bool>,
    /// Lines of 81 under `Stdout`. They are prints if `Output` follows, and stored cases if not.
    undecided: Vec<Entry>,
}

impl Sorter {
    pub fn add(&mut self, entry: Entry) {
        let is_drawn = take(&mut self.is_drawn);
        let is_in_list = self.label == Label::Answers && entry.board.is_full();
        if is_in_list || matches!(take(&mut self.label), Label::Answer | Label::Prints) {
            self.last_answer = Some(entry);
            return self.leave_out([entry.line], Reason::Labelled);
        }
        // The judge shows its failing board twice, and just one of the two is a drawing.
        if self.was_drawn.take() == Some(!is_drawn) && self.last_puzzle == Some(entry.board) {
            return self.leave_out([entry.line], Reason::Repeat);
        }
        (self.last_puzzle, self.was_drawn) = (Some(entry.board), Some(is_drawn));
        self.puzzles.push_back(entry);
    }

    /// A solution on the same line as its puzzle, in either order, needs no label.
    pub fn add_beside(&mut self, entry: Entry) -> Result<(), ReadError> {
        let Entry { board, line } = entry;
        let beside =
            self.puzzles.back_mut().filter(|it| it.line == line && self.label == Label::None);
        match beside.filter(|other| other.board.is_full() != board.is_full()) {
            None => self.add(entry),
            Some(other) if board.completes(&other.board) || other.board.completes(&board) => {
                other.board = if board.is_full() { other.board } else { board };
                self.last_puzzle = Some(other.board);
                self.leave_out([line], Reason::Solution);
            }
            Some(_) => {
                self.puzzles.pop_back();
                let cause = "the full board is not a solution of the other; keep only one of them";
                return Err(ReadError::new(line, cause));
            }
        }
        Ok(())
    }

    /// A line of 81 and nothing else is how a case is stored, at the end of whatever a file holds.
    /// So a label above it counts only if the board completes the puzzle before it.
    pub fn add_stored(&mut self, entry: Entry) {
        match (self.label, self.last_puzzle) {
            (Label::Prints, Some(_)) => return self.undecided.push(entry),
            (Label::Answer, Some(puzzle)) if entry.board.completes(&puzzle) => {}
            (Label::Answers, _) => {}
            _ => self.label = Label::None,
        }
        self.add(entry);
    }

    /// Whether the line is still under `Stdout`. Before any puzzle, that is a label like `Output`.
    pub fn is_printed(&mut self, line: &str) -> bool {
        let is_in_prints = self.label == Label::Prints && self.last_puzzle.is_some();
        if is_in_prints && label::ends_prints(line) {
            self.end_prints(line.starts_with("Output") || line.starts_with("输出"));
            return false;
        }
        is_in_prints
    }

    fn end_prints(&mut self, has_output: bool) {
        self.label = Label::None;
        for entry in take(&mut self.undecided) {
            if has_output { self.leave_out([entry.line], Reason::Printed) } else { self.add(entry) }
        }
    }

    pub fn leave_out(&mut self, lines: impl IntoIterator<Item = usize>, reason: Reason) {
        self.left_out.extend(lines.into_iter().map(|line| LeftOut { line, reason }));
    }

    /// An answer that is the only board is what the user means.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.end_prints(false);
        let answers = self.left_out.iter().filter(|board| board.reason == Reason::Labelled);
        match (&Vec::from_iter(answers.copied())[..], self.last_answer) {
            ([lone], Some(entry)) if self.last_puzzle.is_none() => {
                self.left_out.retain(|board| board != lone);
                self.add(entry);
            }
            ([first, ..], _) if self.last_puzzle.is_none() => {
                let cause = "every board is labelled as an answer; remove the labels";
                return Err(ReadError::new(first.line, cause));
            }
            _ => {}
        }
        Ok(())
    }
}
