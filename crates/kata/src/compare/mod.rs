//! Measures several solutions on the same boards.

mod comparison;
mod set;

use std::time::Duration;

use anyhow::{Result, ensure};
pub use comparison::{Comparison, Row, Timing};
use rayon::prelude::*;
pub use set::Set;

use crate::explain::experiments::Probed;
use crate::explain::report::Report;
use crate::judge::retry::Repeats;
use crate::judge::{Judge, Verdict};
use crate::paste::{Built, Solution};
use crate::problem::{Case, Problem};
use crate::run::driver::protocol::{Figures, Limits, Mode};

const SHORTEST_TIMING: Duration = Duration::from_millis(60);
/// Timing a set, and counting in the slower probed build, may take so many times its budget.
const BUDGETS_FOR_TIMING: u32 = 6;
const BUDGETS_FOR_COUNTING: u32 = 30;

/// A solution on its way to being a row.
struct Entrant {
    row: Row,
    /// `None` once it has failed.
    built: Option<Built>,
    /// One for each set.
    figures: Vec<Figures>,
}

/// Judges the solutions in parallel, with the learner's `own` cases, then times them one at a time.
///
/// `step` is told of each step as it starts. A solution has one, and one more for each set.
pub fn compare(
    judge: &Judge,
    problem: Problem,
    solutions: &[Solution],
    own: &[Case],
    sets: Vec<Set>,
    step: impl Fn(String) + Sync,
) -> Result<Comparison> {
    let enter = |solution: &Solution| {
        step(format!("judging {}", solution.short_name()));
        Entrant::new(judge, solution.for_problem(problem), own)
    };
    let mut entrants: Vec<Entrant> =
        solutions.par_iter().with_max_len(1).map(enter).collect::<Result<_>>()?;

    for set in &sets {
        for entrant in &mut entrants {
            step(format!("timing {}, {}", entrant.row.name(), set.name));
            entrant.time(set)?;
        }
    }
    for entrant in entrants.iter_mut().filter(|entrant| entrant.built.is_none()) {
        entrant.row.timings.fill(Timing::Untimed);
    }

    let times = |set: usize| {
        entrants.iter().filter_map(move |entrant| entrant.row.timings[set].nanoseconds())
    };
    let reference = (0..sets.len()).max_by_key(|&set| times(set).count()).unwrap_or(0);
    let fastest = times(reference).fold(f64::INFINITY, f64::min);
    let finish = |entrant: Entrant| entrant.finish(judge, reference, &sets[reference], fastest);
    let rows = entrants.into_par_iter().map(finish).collect::<Result<_>>()?;
    Ok(Comparison { problem, sets, reference, rows })
}

impl Entrant {
    fn new(judge: &Judge, solution: Solution, own: &[Case]) -> Result<Entrant> {
        if let Some(problem) = solution.meant_for {
            let id = solution.id();
            ensure!(solution.problem() == Some(problem), "{id} does not solve problem {problem}");
        }
        let report = Report::unless_known(judge, &solution, own)?;
        let built = solution.compile(&judge.compiler)?.ok();
        let failure = report.failure().filter(|_| report.findings.repeats == Repeats::Always);
        let row = Row {
            practises: None,
            verdict: report.verdict(),
            failing: failure.map(|failure| failure.board),
            timings: Vec::new(),
            ratio: None,
            guesses: None,
            is_marked: false,
            peak_heap: None,
            lines: built.as_ref().map(|built| built.paste.lines_of_code()),
            solution,
        };
        let built = built.filter(|_| row.verdict == Verdict::Accepted);
        Ok(Entrant { row, built, figures: Vec::new() })
    }

    fn time(&mut self, set: &Set) -> Result<()> {
        let Some(built) = &self.built else {
            self.row.timings.push(Timing::Untimed);
            return Ok(());
        };
        let mode = Mode::Time { shortest: SHORTEST_TIMING, limit: set.budget * BUDGETS_FOR_TIMING };
        let run = built.program.run(mode, &set.cases, Limits::together(set.budget))?;
        self.row.timings.push(match run.fault {
            None => {
                Timing::Nanoseconds(run.figures.time.as_nanos().max(1) as f64 / set.size() as f64)
            }
            Some(fault) if fault.is_slowness() => Timing::TooSlow,
            Some(fault) => {
                (self.row.verdict, self.built) = (Verdict::from(&fault), None);
                self.row.failing = Some(set.cases[run.index].board);
                Timing::Untimed
            }
        });
        self.figures.push(run.figures);
        Ok(())
    }

    fn finish(self, judge: &Judge, reference: usize, set: &Set, fastest: f64) -> Result<Row> {
        let Entrant { mut row, built, figures } = self;
        let (Some(time), Some(Built { paste, .. })) = (row.timings[reference].nanoseconds(), built)
        else {
            return Ok(row);
        };
        let mean = |total: u64| total as f64 / set.size() as f64;
        row.ratio = Some(time / fastest);
        row.peak_heap = Some(figures[reference].peak_heap);

        let is_marked = paste.marks_guesses();
        if paste.problem == Problem::SudokuSolver || is_marked {
            let limits = Limits::together(set.budget * BUDGETS_FOR_COUNTING);
            let run = Probed::new(&judge.compiler, &paste).watch(&set.cases, limits)?;
            let run = run.filter(|run| run.fault.is_none());
            row.guesses = run.and_then(|run| run.record.count_guesses(is_marked)).map(mean);
            row.is_marked = is_marked && row.guesses.is_some();
        }
        Ok(row)
    }
}
