//! Makes a failing board as simple as it can be while it fails in the same way.

use std::mem::discriminant;
use std::time::Instant;

use sudoku_board::Cell;

use super::lab::Lab;
use crate::base::error::Error;
use crate::exec::driver::protocol::Fault;
use crate::problem::Case;

/// A case, and how the solution failed it.
#[derive(Clone)]
pub(crate) struct Example {
    pub case: Case,
    pub fault: Fault,
    pub printed: String,
}

impl Lab<'_> {
    /// Makes cells as they are in the simplest board: many at a time, then fewer, then one by one.
    /// A time-out is left as it is, since each trial of it would cost the whole limit.
    pub(super) fn shrink(&self, mut best: Example) -> Result<Example, Error> {
        if best.fault.is_slowness() {
            return Ok(best);
        }
        let start = Instant::now();
        let simplest = (self.paste.problem.spec().simplest)(&best.case.board);
        let mut at_a_time = 32;
        loop {
            let before = best.case.board;
            let cells: Vec<Cell> =
                Cell::all().filter(|&cell| before[cell] != simplest[cell]).collect();
            for cells in cells.chunks(at_a_time) {
                if start.elapsed() > self.limits().each_board {
                    return Ok(best);
                }
                let mut board = best.case.board;
                cells.iter().for_each(|&cell| board[cell] = simplest[cell]);
                best = self.retry(&best, self.case(board))?.unwrap_or(best);
            }
            if at_a_time == 1 && best.case.board == before {
                return Ok(best);
            }
            at_a_time = at_a_time.div_ceil(2);
        }
    }

    /// The failure on another case, if that fails in the same way.
    fn retry(&self, old: &Example, case: Case) -> Result<Option<Example>, Error> {
        let run = self.try_alone(&case, self.brief())?;
        let Some(fault) = run.fault else { return Ok(None) };
        let new = Example { case, fault, printed: run.printed };
        let explain = self.paste.problem.spec().explain;
        let sort =
            |e: &Example| e.fault.answer().map(|answer| explain(&e.case.board, &answer).sort);
        let same = match (&old.fault, &new.fault) {
            (Fault::Panic { line: a, .. }, Fault::Panic { line: b, .. }) => a == b,
            (a, b) => discriminant(a) == discriminant(b) && sort(old) == sort(&new),
        };
        Ok(same.then_some(new))
    }
}
