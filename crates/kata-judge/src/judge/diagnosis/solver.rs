//! Problem 37: picks the first slip in time, and gathers the evidence for it.

use sudoku_board::{Board, Cell};

use super::Diagnosis;
use super::cause::Cause;
use super::record::{Moment, cell};
use super::replay::{Slips, replay};
use super::story::{Story, passed_over, stopped_early, took_back};
use crate::base::error::Error;
use crate::base::text::count;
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

        let clashes = match run.fault.as_ref().and_then(Fault::answer) {
            Some(Answer::Rows(rows)) => {
                Board::from_rows(&rows).is_ok_and(|b| !b.clashes().is_empty())
            }
            _ => false,
        };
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
