//! How fast a solution is beside an approach. Both run now, and are measured in CPU time, so a busy
//! machine slows them alike.

use std::time::Duration;

use anyhow::Result;

use crate::judge::{Failure, Judge};
use crate::paste::Solution;
use crate::problem::generate::shuffles;
use crate::problem::{Approach, Case, Problem};
use crate::run::driver::protocol::{Fault, Limits, Mode};

/// These are short, so that measuring adds little to the wait for a verdict.
const SHORTEST_TIMING: Duration = Duration::from_millis(3);
const SAMPLE_TIME_LIMIT: Duration = Duration::from_millis(500);
/// One time is far from another at this factor, which the noise of a busy machine stays below.
const SEVERAL_TIMES: u32 = 3;

/// A solution's time on some shuffles of a fixture, over that of an approach.
pub struct RelativeTime {
    pub fixture: &'static str,
    pub factor: f64,
    /// Whether the solution was stopped before it finished, so that the true factor is greater.
    pub was_stopped: bool,
}

impl RelativeTime {
    /// `None` if the approach does not finish the boards, as while a learner is rewriting it.
    pub fn measure(
        judge: &Judge,
        solution: &Solution,
        approach: Approach,
    ) -> Result<Option<RelativeTime>> {
        // An easy board shows only the cost of setting up, which hides a fault in a good search.
        // Shuffled boards favour no order of search.
        let (fixture, boards) = match approach.problem {
            Problem::ValidSudoku => ("blog", 100),
            Problem::SudokuSolver if approach.is_advanced() => ("inkala", 8),
            Problem::SudokuSolver => ("blog", 6),
        };
        let cases: Vec<Case> =
            shuffles(fixture, boards).map(|board| approach.problem.fair_case(board)).collect();
        let (Ok(own), Ok(model)) = (
            solution.for_problem(approach.problem).compile(&judge.compiler)?,
            Solution::from(approach).compile(&judge.compiler)?,
        ) else {
            return Ok(None);
        };
        let [own, model] = [own, model].map(|built| {
            let mode = Mode::Time { shortest: SHORTEST_TIMING, limit: 3 * SAMPLE_TIME_LIMIT };
            built.program.run(mode, &cases, Limits::together(SAMPLE_TIME_LIMIT))
        });
        let (own, model) = (own?, model?);
        let (time, was_stopped) = match (own.fault, model.fault) {
            (None, None) => (own.figures.time, false),
            (Some(Fault::Time { .. }), None) => (SAMPLE_TIME_LIMIT, true),
            _ => return Ok(None),
        };
        let factor = time.div_duration_f64(model.figures.time);
        Ok(Some(RelativeTime { fixture, factor, was_stopped }))
    }

    pub fn is_several_times_slower(&self) -> bool {
        self.factor >= SEVERAL_TIMES.into()
    }
}

/// The approach's time on the board where a solution ran out of time, if it passes that board with
/// several times its time to spare.
pub fn time_where_it_ran_out(
    judge: &Judge,
    failure: &Failure,
    approach: Approach,
) -> Result<Option<Duration>> {
    let Fault::Time { limit } = failure.fault else { return Ok(None) };
    if failure.problem != approach.problem {
        return Ok(None);
    }
    let Ok(model) = Solution::from(approach).compile(&judge.compiler)? else { return Ok(None) };
    let run = model.program.check(&[failure.case()], Limits::each(limit / SEVERAL_TIMES))?;
    Ok(run.fault.is_none().then_some(run.figures.slowest_time))
}
