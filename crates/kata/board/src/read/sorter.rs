//! Sorts boards into puzzles and those that are left out.

use std::collections::VecDeque;

use super::found::{FoundBoard, LeftOut, ReadError, Reason};
use super::label::Label;
use super::shape::{MOST_OF_A_ROW, count_in_rows};
use crate::Board;

#[derive(Default)]
pub(super) struct Sorter {
    pub puzzles: VecDeque<FoundBoard>,
    pub left_out: Vec<LeftOut>,
    pub label: Label,
    pub last_puzzle: Option<Board>,
    last_answer: Option<FoundBoard>,
    /// How many cells of a board have been skipped, and the line of the first.
    skipped: usize,
    skipped_from: usize,
}

impl Sorter {
    pub fn add(&mut self, entry: FoundBoard) {
        let is_in_list = self.label == Label::Answers && entry.board.is_full();
        if is_in_list || matches!(std::mem::take(&mut self.label), Label::Answer | Label::Prints) {
            self.last_answer = Some(entry);
            self.leave_out(entry.line, Reason::Labelled);
        } else {
            self.last_puzzle = Some(entry.board);
            self.puzzles.push_back(entry);
        }
    }

    /// A solution on the same line as its puzzle, in either order, needs no label.
    pub fn add_beside(
        &mut self,
        entry @ FoundBoard { board, line }: FoundBoard,
    ) -> Result<(), ReadError> {
        let is_beside =
            |other: &FoundBoard| other.line == line && other.board.is_full() != board.is_full();
        if self.label != Label::None || !self.puzzles.back().is_some_and(is_beside) {
            self.add(entry);
            return Ok(());
        }
        match self.puzzles.pop_back() {
            Some(puzzle) if board.completes(&puzzle.board) => self.add(puzzle),
            Some(full) if full.board.completes(&board) => self.add(entry),
            _ => return Err(ReadError::new(line, "the full board is not a solution of the other")),
        }
        self.leave_out(line, Reason::Solution);
        Ok(())
    }

    /// A line of 81 and nothing else is how a case is stored, at the end of whatever a file holds.
    /// So a label above it counts only if the board completes the puzzle before it.
    pub fn add_stored(&mut self, entry: FoundBoard) {
        let is_solution = || self.last_puzzle.is_some_and(|puzzle| entry.board.completes(&puzzle));
        if matches!(self.label, Label::Answer | Label::Prints) && !is_solution() {
            self.label = Label::None;
        }
        self.add(entry);
    }

    /// Finds the boards in text that is not read, by counting its cells. The last few may be lost.
    pub fn skip(&mut self, text: &str, line: usize, reason: Reason) {
        if self.skipped < 9 || text.is_empty() && reason == Reason::Comment {
            (self.skipped, self.skipped_from) = (0, line);
        }
        self.skipped += count_in_rows(text);
        while self.skipped + MOST_OF_A_ROW > 81 {
            self.skipped = self.skipped.saturating_sub(81);
            self.leave_out(self.skipped_from, reason);
        }
    }

    pub fn leave_out(&mut self, line: usize, reason: Reason) {
        self.left_out.push(LeftOut { line, reason });
    }

    /// Text without a puzzle is an error, unless its only board is labelled as an answer.
    pub fn finish(&mut self, has_text: bool) -> Result<(), ReadError> {
        let answers = self.left_out.iter().filter(|board| board.reason == Reason::Labelled);
        let (line, cause) = match (&Vec::from_iter(answers.copied())[..], self.last_answer) {
            _ if self.last_puzzle.is_some() => return Ok(()),
            ([lone], Some(entry)) => {
                self.left_out.retain(|board| board != lone);
                self.puzzles.push_back(entry);
                return Ok(());
            }
            ([first, ..], _) => {
                (Some(first.line), "every board is labelled as an answer; remove the labels")
            }
            ([], _) if has_text => {
                (None, "no board found; a board is nine rows of nine cells, or one run of 81")
            }
            ([], _) => return Err(ReadError::EMPTY),
        };
        Err(ReadError::new(line, cause))
    }
}
