//! How fast a right solution is, and which lesson would speed it up most.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_board::placements_in_row_order;

use super::experiments::Probed;
use crate::problem::generate::shuffles;
use crate::problem::{Case, Problem};
use crate::run::driver::protocol::{Limits, Mode};
use crate::run::program::Program;

/// The sample is small, so that measuring adds little to the wait for a verdict.
const SHORTEST: Duration = Duration::from_millis(3);
const LONGEST: Duration = Duration::from_millis(500);
/// A search with this share of the guesses of row order, or more, makes many.
const MANY_GUESSES: f64 = 0.25;
/// A step that takes this many times as long as one of the baseline's is costly.
const COSTLY: f64 = 3.0;
/// A solver that guesses little, and takes under this share of the baseline's time, wastes none.
const LEAN: f64 = 0.3;
/// A solver this much faster than the baseline has no plain lesson left.
const FAST: f64 = 0.03;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    /// Its time on the sample, over that of the baseline.
    pub time: f64,
    /// Its guesses on the sample, over those of a search in row order, if they can be counted.
    pub guesses: Option<f64>,
}

/// What holds a solution back most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    /// Each step is costly, and tables would make it cheap.
    Tables,
    /// It guesses a lot, and a better choice of cell would spare that.
    ChoiceOfCell,
    /// It guesses little, but choosing is costly.
    Masks,
    /// Only deducing more can help.
    Deduction,
}

impl Pace {
    /// `None` if either program does not get through the sample in time.
    pub fn measure(
        problem: Problem,
        program: &Program,
        baseline: &Program,
        guesses: Option<f64>,
    ) -> Result<Option<Pace>> {
        let cases = sample(problem);
        let time = |program: &Program| {
            let mode = Mode::Time { shortest: SHORTEST, limit: 3 * LONGEST };
            let run = program.run(mode, &cases, Limits::together(LONGEST))?;
            anyhow::Ok(run.fault.is_none().then_some(run.figures.time))
        };
        let times = time(program)?.zip(time(baseline)?);
        Ok(times.map(|(own, baseline)| Pace { time: own.div_duration_f64(baseline), guesses }))
    }

    /// The solver's guesses on the sample, over those of a search in row order.
    pub fn count_guesses(probed: &Probed) -> Result<Option<f64>> {
        if probed.paste.problem != Problem::SudokuSolver {
            return Ok(None);
        }
        let cases = sample(Problem::SudokuSolver);
        let run =
            probed.watch(&cases, Limits::together(LONGEST))?.filter(|run| run.fault.is_none());
        let guesses = run.and_then(|run| run.record.count_guesses(probed.paste.marks_guesses()));
        let in_row_order = |Case { board, .. }: &Case| {
            Some(placements_in_row_order(board, u64::MAX)? - board.blanks().count() as u64)
        };
        let in_row_order: u64 = cases.iter().filter_map(in_row_order).sum();
        Ok(guesses.map(|guesses| guesses as f64 / in_row_order as f64))
    }

    pub fn guesses_a_lot(&self) -> bool {
        self.guesses.is_some_and(|guesses| guesses >= MANY_GUESSES)
    }

    pub fn lesson(&self, problem: Problem) -> Option<Lesson> {
        if problem == Problem::ValidSudoku {
            return (self.time > COSTLY).then_some(Lesson::Tables);
        }
        match self.guesses? {
            guesses if self.guesses_a_lot() && self.time / guesses > COSTLY => Some(Lesson::Tables),
            _ if self.guesses_a_lot() => Some(Lesson::ChoiceOfCell),
            _ if self.time > LEAN => Some(Lesson::Masks),
            _ => (self.time > FAST).then_some(Lesson::Deduction),
        }
    }
}

/// Shuffled boards favour no order of search.
fn sample(problem: Problem) -> Vec<Case> {
    let boards = match problem {
        Problem::ValidSudoku => shuffles("blog", 100),
        Problem::SudokuSolver => shuffles("blog", 6),
    };
    boards.map(|board| problem.fair_case(board)).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_set_for_each_check(25.0, Some(1.0), Some(Lesson::Tables))]
    #[case::tables_in_row_order(1.0, Some(1.0), Some(Lesson::ChoiceOfCell))]
    #[case::a_wasteful_order(8.0, Some(9.0), Some(Lesson::ChoiceOfCell))]
    #[case::fewest_candidates_with_sets(19.0, Some(0.01), Some(Lesson::Masks))]
    #[case::fewest_candidates_with_masks(0.06, Some(0.01), Some(Lesson::Deduction))]
    #[case::fast(0.002, Some(0.0), None)]
    #[case::unseen(25.0, None, None)]
    fn the_lesson_follows_from_the_ratios(
        #[case] time: f64,
        #[case] guesses: Option<f64>,
        #[case] lesson: Option<Lesson>,
    ) {
        assert_eq!(Pace { time, guesses }.lesson(Problem::SudokuSolver), lesson);
    }
}
