//! Problem 37: puts each kind of slip into words, and marks it on the board.

use sudoku_board::{Board, Cell};

use super::Diagnosis;
use super::cause::Cause;
use super::endless::forced_cells;
use super::record::{Moment, cell};
use super::replay::{Leftover, Slips};
use crate::base::text::{count, list};
use crate::exec::driver::protocol::Write;
use crate::problem::generate::solved;

/// A solver's writes on one board.
pub(super) struct Story<'a> {
    pub board: &'a Board,
    pub writes: &'a [Write],
    pub slips: Slips,
}

/// The cell to mark, and the diagnosis for a solver that left the board in this right position.
pub(super) fn stopped_early(board: &Board, position: &Board) -> (Vec<Cell>, Diagnosis) {
    let blanks = count(position.blanks().count(), "blank");
    let wrote =
        if position == board { "it filled none" } else { "the digits that it filled in are right" };
    let text = format!("It returned with {blanks} left, and {wrote}.");
    forced_cells(position, Diagnosis::new(Cause::StoppedEarly, text))
}

pub(super) fn took_back(
    position: &Board,
    Write { line, cell: number, .. }: Write,
    after: &str,
) -> Diagnosis {
    let digit = position[cell(number)].expect("the position holds that digit");
    let text = format!(
        "It took back a right digit, and never came back to it.\n\
         {after} all was right. Then line {line} took the {digit} out of {}.",
        cell(number)
    );
    Diagnosis { quoted: Some(line), ..Diagnosis::new(Cause::SkippedDigit, text) }
}

pub(super) fn passed_over(position: &Board, blank: Cell, story: &Story, after: &str) -> Diagnosis {
    let peak = &story.slips.peak;
    let digit = solved(position)[blank].expect("a solution is full");
    let mut tried: Vec<char> =
        peak.tried.iter().filter(|w| cell(w.cell) == blank).map(|w| w.value).collect();
    tried.sort_unstable();
    tried.dedup();
    let tried = if tried.is_empty() { "nothing".into() } else { list(tried, "and") };
    let taken = peak.taken_back.map(|at| story.writes[at]);
    let then = taken.map_or("never came back to it".into(), |write| {
        format!("later took back the right digit in {}", cell(write.cell))
    });
    let text = format!(
        "It passed over the right digit for a cell: {blank} needs {digit}.\n\
         {after} all was right, and {blank} could hold {}.\n\
         It wrote {tried} there, and {then}.",
        list(position.candidates(blank), "or"),
    );
    Diagnosis::new(Cause::SkippedDigit, text)
}

impl Story<'_> {
    pub fn missed_undo(&self, Leftover { at, cell: left }: Leftover) -> Diagnosis {
        let (write, moment) = (self.writes[at], Moment::after(self.board, &self.writes[..=at]));
        let text = format!(
            "It went back to an earlier cell while a later guess was still on the board.\n\
             Line {} wrote {} in {}, but the {} that it had tried in {} was not erased.",
            write.line,
            write.value,
            cell(write.cell),
            moment.grid.cells[left],
            cell(left),
        );
        let diagnosis =
            Diagnosis { quoted: Some(write.line), ..Diagnosis::new(Cause::MissedUndo, text) };
        moment.show(&[cell(write.cell), cell(left)], diagnosis)
    }

    /// A cause that is one write.
    pub fn bad_write(&self, cause: Cause, at: usize) -> Diagnosis {
        let Write { line, cell: number, value } = self.writes[at];
        let (place, before) = (cell(number), Moment::after(self.board, &self.writes[..at]));
        let mut moment = Moment::after(self.board, &self.writes[..=at]);
        let mut marked = vec![place];
        let text = match cause {
            Cause::ErasedSolution => {
                let did = if value == '.' {
                    format!("emptied {place}")
                } else {
                    format!("wrote {value:?} in {place}")
                };
                format!(
                    "It solved the board, and then erased the solution.\n\
                     After {} every cell was right. Then line {line} {did}.",
                    count(before.placements, "placement")
                )
            }
            Cause::ChangedGiven => format!(
                "It wrote over a given.\n{place} was given as {}, and line {line} wrote {value:?} there.",
                before.grid.cells[number]
            ),
            Cause::NotADigit => format!(
                "It wrote something that is not a digit, and went on.\n\
                 Line {line} wrote {value:?} in {place}. A digit is '1' to '9', and a blank is '.'."
            ),
            _ => {
                let holds_it = |&(other, peer): &(usize, Cell)| {
                    other != number
                        && moment.grid.cells[other] == value
                        && peer.shared_unit(place).is_some()
                };
                let peers: Vec<Cell> =
                    Cell::all().enumerate().filter(holds_it).map(|(_, peer)| peer).collect();
                // A given is the surest witness, since a written digit may be a leftover.
                let peer =
                    *peers.iter().find(|&&peer| self.board[peer].is_some()).unwrap_or(&peers[0]);
                marked.push(peer);
                let kind = if self.board[peer].is_some() { "the given" } else { "its own digit" };
                format!(
                    "It kept a digit that clashes, and went on.\n\
                     Line {line} wrote {value} in {place}, but {kind} in {peer} is {value} too, in {}.",
                    peer.shared_unit(place).expect("peers share a unit")
                )
            }
        };
        moment.steps = before.steps + 1;
        moment.show(&marked, Diagnosis::new(cause, text).at(Some(line)))
    }
}
