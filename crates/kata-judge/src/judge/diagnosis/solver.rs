//! Problem 37: picks the first slip in time, and puts it into words.

use sudoku_board::{Board, Cell};

use super::Diagnosis;
use super::cause::Cause;
use super::endless::forced_cells;
use super::record::{Moment, cell};
use super::replay::{Leftover, Slips, replay};
use crate::base::error::Error;
use crate::base::text::{count, list};
use crate::exec::driver::protocol::{Fault, Write};
use crate::exec::program::Run;
use crate::judge::lab::Lab;
use crate::judge::shrink::Example;
use crate::problem::generate::{fixture, solved, without};
use crate::problem::{Answer, Case};

/// In fewer writes than this, any solver may keep to row order by chance.
const ORDER_SHOWS: usize = 5;

/// A board that the solver gets right. Whatever it also does there is a habit, not a cause.
pub(super) struct Control {
    pub case: Case,
    pub plain: Run,
    pub watched: Run,
}

/// A solver's writes on one board.
struct Story<'a> {
    board: &'a Board,
    writes: &'a [Write],
    slips: Slips,
}

impl Lab<'_> {
    pub(super) fn diagnose_solver(
        &self,
        example: &Example,
        watched: Option<&Run>,
    ) -> Result<Option<Diagnosis>, Error> {
        let case = &example.case;
        let Some(run) = watched else { return self.diagnose_from_outside(example, None) };
        let record = &run.record;
        let is_visible = record.shows_search();
        let control = if is_visible || example.fault.ran_on() { self.control(case)? } else { None };
        if is_visible && let Some(diagnosis) = self.first_slip(case, run, control.as_ref())? {
            return Ok(Some(diagnosis));
        }
        if let Some(overflow) = self.overflow(case, run)? {
            let step = is_visible.then(|| Moment::after(&case.board, &record.writes).steps);
            return Ok(Some(Diagnosis { step, ..overflow }));
        }
        if example.fault.ran_on() {
            self.diagnose_endless(example, run, control.as_ref())
        } else if is_visible {
            Ok(None)
        } else {
            self.diagnose_from_outside(example, Some(record))
        }
    }

    fn control(&self, failing: &Case) -> Result<Option<Control>, Error> {
        for name in ["blog", "leetcode-example"] {
            let case = Case { name, ..self.case(fixture(name)) };
            if case.board == failing.board {
                continue;
            }
            let plain = self.try_alone(&case, self.brief())?;
            if plain.fault.is_none() {
                let watched = self.watch(&case, self.brief())?.filter(|run| run.fault.is_none());
                return Ok(watched.map(|watched| Control { case, plain, watched }));
            }
        }
        Ok(None)
    }

    fn first_slip(
        &self,
        case: &Case,
        run: &Run,
        control: Option<&Control>,
    ) -> Result<Option<Diagnosis>, Error> {
        let (board, writes) = (&case.board, &run.record.writes[..]);
        let returned = matches!(run.fault, Some(Fault::Wrong { .. })) && !run.record.truncated;
        let story = Story { board, writes, slips: replay(board, writes, returned) };
        let slips = &story.slips;
        let habits = control
            .map(|c| replay(&c.case.board, &c.watched.record.writes, false))
            .unwrap_or_default();

        let output = run.fault.as_ref().and_then(Fault::answer);
        let clashes = matches!(&output, Some(Answer::Rows(rows)) if Board::from_rows(rows).is_ok_and(|b| !b.clashes().is_empty()));
        let lives_with_leftovers = |s: &Slips| s.overwrites_leftovers && s.ignores_leftovers;
        let leftover = slips
            .leftover
            .filter(|_| !lives_with_leftovers(slips) && !lives_with_leftovers(&habits));
        let is_steady = !slips.looks_ahead
            && !habits.looks_ahead
            && slips.erased_solution.is_none()
            && slips.changed_given.is_none();
        // Leaving the right path shows only when it is too late to come back to it.
        let strayed = slips.peak.taken_back.or(returned.then_some(writes.len()));

        let found = [
            (slips.changed_given.filter(|_| habits.changed_given.is_none()), Cause::ChangedGiven),
            (slips.not_a_digit.filter(|_| habits.not_a_digit.is_none()), Cause::NotADigit),
            (
                slips.erased_solution.filter(|_| habits.erased_solution.is_none()),
                Cause::ErasedSolution,
            ),
            (leftover.map(|leftover| leftover.at), Cause::MissedUndo),
            (slips.kept_clash.filter(|_| clashes || habits.kept_clash.is_none()), Cause::KeptClash),
            (strayed.filter(|_| is_steady), Cause::SkippedDigit),
        ];
        let Some((at, cause)) = found
            .into_iter()
            .filter_map(|(at, cause)| Some((at?, cause)))
            .min_by_key(|&(at, _)| at)
        else {
            return Ok(None);
        };
        Ok(match (cause, leftover) {
            (Cause::SkippedDigit, _) => self.strayed(&story)?,
            (Cause::MissedUndo, Some(leftover)) => Some(story.missed_undo(leftover)),
            _ => Some(story.bad_write(cause, at)),
        })
    }

    /// It left the right path for good: it stopped there, passed a digit over, or took one back.
    fn strayed(&self, story: &Story) -> Result<Option<Diagnosis>, Error> {
        let Story { board, writes, slips } = story;
        let (peak, solution) = (&slips.peak, solved(board));
        let mut position = **board;
        peak.cells.iter().for_each(|&number| position[cell(number)] = solution[cell(number)]);
        let mut moment = Moment::after(board, &writes[..peak.after]);
        let after = match moment.placements {
            0 => "At the start".into(),
            placements => format!("After {}", count(placements, "placement")),
        };
        // Leftovers would only confuse this picture.
        moment.grid = Moment::after(&position, &[]).grid;

        let Some(first_blank) = position.blanks().next() else { return Ok(None) };
        // A solver in row order that tried nothing was at the first blank all the same.
        let taken = peak.taken_back.map(|at| writes[at]);
        let in_row_order =
            !slips.writes_first && !slips.leaves_row_order && writes.len() > ORDER_SHOWS;
        let next = peak.tried.first().map(|write| cell(write.cell));
        let stopped =
            taken.is_none() && Moment::after(board, writes).grid.cells == moment.grid.cells;
        let next = next.or((in_row_order && !stopped).then_some(first_blank));
        let (marked, diagnosis) = match (next, taken) {
            (Some(next), _) => (vec![next], passed_over(&position, next, story, &after)),
            (None, Some(write)) => (vec![cell(write.cell)], took_back(&position, write, &after)),
            (None, None) if stopped => stopped_early(board, &position),
            (None, None) => return Ok(None),
        };
        let evidence = match self.one_blank_boards()?.and_then(|survey| survey.sentence) {
            None if next.is_some() => self.after_an_undo(story, marked[0])?,
            sentence => sentence,
        };
        Ok(Some(moment.show(&marked, diagnosis.and(evidence))))
    }

    /// The evidence, if the solver passed over a digit that it had taken back from a peer, and
    /// finds that digit when it has no such history.
    fn after_an_undo(&self, story: &Story, blank: Cell) -> Result<Option<String>, Error> {
        let (solution, peak) = (solved(story.board), &story.slips.peak);
        let digit = solution[blank].expect("a solution is full");
        let is_in_a_peer = |write: &Write| {
            let place = cell(write.cell);
            write.value == digit.to_char() && place != blank && place.shared_unit(blank).is_some()
        };
        let was_undone =
            peak.taken_back.is_some_and(|at| story.writes[..at].iter().any(is_in_a_peer));
        let alone = self.case(without(solution, [blank]));
        let is_found = !story.slips.writes_first
            && was_undone
            && self.try_alone(&alone, self.brief())?.fault.is_none();
        Ok(is_found.then(|| {
            format!(
                "Earlier it had tried {digit} in a peer of {blank}, and taken it back. \
                 With {blank} as the only blank, it does write {digit}."
            )
        }))
    }
}

/// The cell to mark, and the diagnosis for a solver that left the board in this right position.
pub(super) fn stopped_early(board: &Board, position: &Board) -> (Vec<Cell>, Diagnosis) {
    let blanks = count(position.blanks().count(), "blank");
    let wrote =
        if position == board { "it filled none" } else { "the digits that it filled in are right" };
    let text = format!("It returned with {blanks} left, and {wrote}.");
    forced_cells(position, Diagnosis::new(Cause::StoppedEarly, text))
}

fn took_back(position: &Board, Write { line, cell: number, .. }: Write, after: &str) -> Diagnosis {
    let digit = position[cell(number)].expect("the position holds that digit");
    let text = format!(
        "It took back a right digit, and never came back to it.\n\
         {after} all was right. Then line {line} took the {digit} out of {}.",
        cell(number)
    );
    Diagnosis { quoted: Some(line), ..Diagnosis::new(Cause::SkippedDigit, text) }
}

fn passed_over(position: &Board, blank: Cell, story: &Story, after: &str) -> Diagnosis {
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
    fn missed_undo(&self, Leftover { at, cell: left }: Leftover) -> Diagnosis {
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
    fn bad_write(&self, cause: Cause, at: usize) -> Diagnosis {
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
