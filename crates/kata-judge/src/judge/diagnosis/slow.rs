//! A search that makes no slip, and still runs out of time: is it too large, or each step too slow?

use std::time::Duration;

use sudoku_board::Board;

use super::Diagnosis;
use super::cause::Cause;
use super::solver::Control;
use crate::base::text::count;
use crate::exec::driver::grid::Grid;
use crate::exec::driver::protocol::{Fault, Record};
use crate::judge::lab::{BRIEF, Lab};
use crate::judge::shrink::Example;

/// At this cost for a placement, row order only just finishes LeetCode's hardest board in time.
const SLOW_STEP: Duration = Duration::from_micros(1);
/// The probe itself may make a step this many times as slow.
const PROBES_TOLL: u32 = 10;
/// The judge's own search in row order gives up after this many placements.
const MOST_PLACEMENTS: u64 = 60_000;
/// A search is wasteful if it makes this many times the placements of row order.
const WASTEFUL: u64 = 3;

impl Lab<'_> {
    pub(super) fn diagnose_slow(
        &self,
        example: &Example,
        record: &Record,
        control: Option<&Control>,
    ) -> Option<Diagnosis> {
        if !matches!(example.fault, Fault::Time { .. }) {
            return None;
        }
        let slow = |text: String| Diagnosis {
            lacks_an_idea: true,
            ..Diagnosis::new(Cause::SlowSearch, text)
        };
        let control =
            control.filter(|control| control.case.name == "blog" || record.shows_search());
        if !record.shows_search() {
            return control.filter(|_| record.endless_loop().is_none()).map(|_| {
                slow("It solves the blog board, which needs a search, so it is too slow for this one.\n\
                      It searches in a grid of its own, so its steps cannot be counted.".into())
            });
        }
        // A search that is sound goes on changing the board, and calls no deeper than the blanks.
        if record.last_change < record.now / 2 || record.recursion.is_some() {
            return None;
        }

        let too_large = "Its search is too large.";
        let seen = record.counts.placements;
        let brief = self.brief().each_board.as_secs_f64();
        let wasteful = |board, placements| row_order(board).filter(|n| placements > WASTEFUL * n);
        if let Some(Control { case, watched, .. }) = control
            && let Some(plain) = wasteful(&case.board, watched.record.counts.placements)
        {
            return Some(slow(format!(
                "{too_large}\nOn {} it makes {}, where plain row order needs {}.",
                case.name,
                count(watched.record.counts.placements, "placement"),
                count(plain, "placement"),
            )));
        }
        // The run that timed out was longer than the watched one, and no slower.
        if let Some(plain) = wasteful(&example.case.board, seen * u64::from(BRIEF)) {
            return Some(slow(format!(
                "{too_large}\nIt made {} in its first {brief} s alone, and was still going at the end.\n\
                 Plain row order finishes this board with {}.",
                count(seen, "placement"),
                count(plain, "placement"),
            )));
        }

        let (cost, allocations) = match control {
            Some(Control { plain, watched, .. }) => {
                let placements = watched.record.counts.placements.max(1);
                (plain.figures.time / placements as u32, plain.figures.allocations / placements)
            }
            None => (self.brief().each_board / seen.max(1) as u32 / PROBES_TOLL, 0),
        };
        if cost < SLOW_STEP {
            return control.map(|_| slow(format!(
                "{too_large}\nIts steps are quick: it made {} in the {brief} s that it was watched.",
                count(seen, "placement"),
            )));
        }
        let text = format!(
            "Each step of its search is too slow.\nA placement takes it {} {cost:.1?}, \
             and row order needs over a million on a hard board.",
            if control.is_some() { "about" } else { "at least" },
        );
        let allocates = (allocations > 0)
            .then(|| format!("It makes {} for each.", count(allocations, "allocation")));
        Some(slow(text).and(allocates))
    }
}

/// The placements of plain backtracking in row order, unless they are too many to count.
fn row_order(board: &Board) -> Option<u64> {
    fn search(grid: &mut Grid, from: usize, placements: &mut u64) -> bool {
        let Some(cell) = (from..81).find(|&cell| grid.cells[cell] == '.') else { return true };
        for digit in '1'..='9' {
            if grid.fits(cell, digit) {
                grid.write(cell, digit);
                *placements += 1;
                if *placements > MOST_PLACEMENTS || search(grid, cell + 1, placements) {
                    return true;
                }
                grid.write(cell, '.');
            }
        }
        false
    }
    let mut placements = 0;
    search(&mut Grid::of_board(board), 0, &mut placements);
    (placements <= MOST_PLACEMENTS).then_some(placements)
}
