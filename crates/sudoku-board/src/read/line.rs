//! Cuts a line into pieces, and tells the stack what each one is.
//!
//! A piece ends at a bracket or at the end of the line. Only in a list whose bracket is still
//! open can it go on to the next line.

use std::borrow::Cow;
use std::mem;

use super::cells::{self, Cells, Fields, words};
use super::damage;
use super::error::{Cause, ReadError};
use super::stack::Stack;

/// Words that announce an answer, not a puzzle.
const ANSWER_LABELS: [&str; 7] =
    ["output", "expected", "solution", "answer", "输出", "预期结果", "答案"];

/// Ample for 81 cells, each indented on a line of its own. Each line reads the piece anew.
const LONGEST_CARRIED: usize = 8192;

#[derive(Default)]
pub(super) struct Lines {
    pub(super) stack: Stack,
    number: usize,
    has_text: bool,
    /// Whether the last bracket opened a list.
    in_list: bool,
    /// The start of a piece that goes on.
    carried: String,
}

impl Lines {
    pub(super) fn next_number(&self) -> usize {
        self.number + 1
    }

    pub(super) fn read(&mut self, line: &str) -> Result<(), ReadError> {
        self.number += 1;
        // The commonest line in a large file needs none of what follows.
        if line.len() == 81
            && self.carried.is_empty()
            && let Some((_, board)) = cells::find_run_of_81(line)
        {
            return self.stack.board(board, self.number);
        }
        let text = without_comment(line);
        if text.trim().is_empty() && text.len() < line.len() {
            return self.stack.gap();
        }
        self.has_text |= !text.trim().is_empty();
        if self.read_runs(&text)? {
            return Ok(());
        }
        self.read_pieces(&text)
    }

    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.end_carried()?;
        self.stack.title()?;
        match (self.stack.has_found_a_board(), self.has_text) {
            (true, _) => Ok(()),
            (false, true) => Err(Cause::NoBoard.into()),
            (false, false) => Err(Cause::Empty.into()),
        }
    }

    /// Reads the line if it has runs of 81. Beside them may stand ids, ratings and solutions.
    fn read_runs(&mut self, line: &str) -> Result<bool, ReadError> {
        let (mut boards, mut rest, mut after) = (Vec::new(), String::new(), line);
        while let Some((start, board)) = cells::find_run_of_81(after) {
            boards.push(board);
            rest += &after[..start];
            after = &after[start + 81..];
        }
        if boards.is_empty() {
            return Ok(false);
        }
        let is_answer = boards.len() == 1 && announces_an_answer(&rest);
        rest += after;
        if damage::resembles_a_board(&rest) {
            return Err(damage::in_board(&rest).at(self.number));
        }
        self.end_carried()?;
        if is_answer {
            self.stack.answer()?;
        }
        self.stack.side_by_side(&boards, self.number)?;
        Ok(true)
    }

    fn read_pieces(&mut self, line: &str) -> Result<(), ReadError> {
        // A label that could not be decoded may have said that this list is an answer.
        if line.contains(char::REPLACEMENT_CHARACTER) && line.contains("[[") {
            return Err(Cause::Encoding.at(self.number));
        }
        let is_prose = damage::is_prose(line);
        let (mut found, mut closed, mut start) = (false, false, 0);
        for (at, bracket) in brackets(line) {
            let piece = mem::take(&mut self.carried) + &line[start..at];
            found |= self.read_piece(&piece, is_prose)?;
            self.in_list = matches!(bracket, "[" | "{" | "(");
            if closed && !self.in_list {
                self.stack.gap()?;
            }
            (closed, start) = (!self.in_list, at + 1);
        }

        let piece = mem::take(&mut self.carried) + &line[start..];
        self.in_list &= !damage::is_prose(&piece);
        let goes_on = piece.contains(',') || damage::count_cells(&piece) <= 1;
        if self.in_list && goes_on && cells::written(&piece).is_none() {
            if damage::count_cells(&piece) > 81 || piece.len() > LONGEST_CARRIED {
                return Err(damage::in_board(&piece).at(self.number));
            }
            if words(&piece).next().is_some() {
                self.carried = piece + " ";
            }
            return Ok(());
        }
        if start == 0 && !damage::is_rule(line) && cells::written(&piece).is_none() {
            match cells::fields(&piece) {
                Some(_) if words(line).next().is_none() => {
                    return self.stack.empty_row(self.number);
                }
                Some(Fields { cells, has_spare }) => {
                    return self.stack.cells(&cells, self.number, Some(has_spare));
                }
                None if line.trim().is_empty() => return self.stack.gap(),
                None => {}
            }
        }
        found |= self.read_piece(&piece, is_prose)?;

        if !found && is_prose && !words(line).last().is_some_and(is_answer_label) {
            self.stack.title()?;
        }
        Ok(())
    }

    /// Returns whether the piece was a row or a board.
    fn read_piece(&mut self, piece: &str, line_is_prose: bool) -> Result<bool, ReadError> {
        if damage::is_rule(piece) {
            return Ok(false);
        }
        if announces_an_answer(piece) {
            self.stack.answer()?;
        }
        if let Some(cells) = labelled_cells(piece) {
            self.stack.cells(&cells, self.number, None)?;
            return Ok(true);
        }
        if damage::resembles_a_board(piece) {
            return Err(damage::in_board(piece).at(self.number));
        }
        let row = self.stack.next_row();
        let interrupts = row > 1 && damage::count_cells(piece) > 0 && !damage::is_prose(piece);
        if interrupts
            || damage::is_row_with_a_word(piece, row > 1)
            || damage::resembles_a_row(piece, line_is_prose)
        {
            return Err(Cause::Row(row, damage::in_cells(piece)).at(self.number));
        }
        Ok(false)
    }

    fn end_carried(&mut self) -> Result<(), ReadError> {
        self.in_list = false;
        let piece = mem::take(&mut self.carried);
        if piece.is_empty() { Ok(()) } else { self.read_piece(&piece, false).map(drop) }
    }
}

/// The cells of a piece, which may start with a label that has a number: `Row 1:`, `rows[0] =`.
fn labelled_cells(piece: &str) -> Option<Cells> {
    match piece.split_once([':', '=']) {
        Some((label, rest)) if !rest.contains(':') && damage::count_cells(label) < 7 => {
            cells::written(rest)
        }
        _ => cells::written(piece),
    }
}

/// The brackets, other than those that mark a single cell, as in `[4]`.
fn brackets(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_mark = |at: usize| matches!(line.as_bytes()[at..], [b'[', cell, b']', ..] if cells::is_cell(cell.into()));
    line.match_indices(['[', ']', '{', '}', '(', ')'])
        .filter(move |&(at, _)| !is_mark(at) && !at.checked_sub(2).is_some_and(is_mark))
}

/// `#`, `//` and `/* */` make comments, but not in `#12`, `1,#REF!` or `https://`.
fn without_comment(line: &str) -> Cow<'_, str> {
    if !line.contains('#') && !line.contains("//") && !line.contains("/*") {
        return line.into();
    }
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, comment)) = rest.split_once("/* ") {
        let Some((_, after)) = comment.split_once("*/") else { break };
        text.extend([before, " "]);
        rest = after;
    }
    text += rest;
    let is_number = |at: usize| {
        words(&text[at + 1..]).next().is_some_and(|word| {
            text[at + 1..].starts_with(word) && word.len() < 7 && word.parse::<u32>().is_ok()
        })
    };
    let stands_apart =
        |at: usize| at == 0 || text[..at].ends_with(' ') || text[at..].starts_with("# ");
    let hash =
        text.match_indices('#').map(|(at, _)| at).find(|&at| stands_apart(at) && !is_number(at));
    let slashes = text.match_indices("//").map(|(at, _)| at).find(|&at| !text[..at].ends_with(':'));
    text.truncate(hash.into_iter().chain(slashes).min().unwrap_or(text.len()));
    text.into()
}

/// `Output:`, `let expected =` and a lone `Solution` do. A sentence that ends so does not.
fn announces_an_answer(text: &str) -> bool {
    let label = text.split_once([':', '=']).map(|(label, _)| label);
    let most_words = if label.is_some() { 3 } else { 1 };
    let mut words = words(label.unwrap_or(text));
    words.by_ref().take(most_words).last().is_some_and(is_answer_label) && words.next().is_none()
}

fn is_answer_label(word: &str) -> bool {
    ANSWER_LABELS.iter().any(|label| word.eq_ignore_ascii_case(label))
}
