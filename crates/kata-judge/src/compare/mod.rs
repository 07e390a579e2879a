//! Measures several solutions on the same boards.

pub(crate) mod set;

use rayon::prelude::*;

use crate::base::error::Error;
use crate::base::names::Problem;
use crate::compare::set::Set;
use crate::exec::compiler::{Variant, marks_guesses};
use crate::exec::run::{Failed, Limits};
use crate::judge::report::Verdict;
use crate::judge::{Judge, Program};
use crate::problem::Case;
use crate::source::solution::Solution;

/// Solutions side by side.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The problem.
    pub problem: Problem,
    /// The sets, from easy to adversarial.
    pub sets: Vec<Set>,
    /// The set that ratios, guesses and heaps are from: the last of those that most rows finished.
    pub reference: usize,
    /// One for each solution.
    pub rows: Vec<Row>,
}

/// One solution's figures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The solution's id.
    pub id: String,
    /// Its name, without a problem or a folder.
    pub name: String,
    /// Its verdict on the judge's cases, and on the sets.
    pub verdict: Verdict,
    /// One for each set.
    pub timings: Vec<Timing>,
    /// Its time over that of the fastest row.
    pub ratio: Option<f64>,
    /// The mean for a board, if it marks its guesses.
    pub guesses: Option<f64>,
    /// The most bytes that it had allocated at once.
    pub peak_heap: Option<u64>,
    /// Its lines of code.
    pub lines: Option<usize>,
}

/// How a solution did on a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// The mean for a board, in the median round.
    Nanoseconds(f64),
    /// It ran over the set's budget.
    TooSlow,
    /// It was not accepted, so it was not timed.
    Untimed,
}

/// A solution on its way to being a row.
struct Entrant<'a> {
    row: Row,
    plain: Option<Program<'a>>,
    counted: Option<Program<'a>>,
    heaps: Vec<Option<u64>>,
}

impl Timing {
    /// The time, if there is one.
    pub fn nanoseconds(self) -> Option<f64> {
        if let Timing::Nanoseconds(time) = self { Some(time) } else { None }
    }
}

impl Judge {
    /// Compiles and judges the solutions in parallel, then times them one at a time.
    ///
    /// `step` is told of each step as it starts. A solution has one, and one more for each set.
    ///
    /// # Panics
    ///
    /// If there is no set, or one is empty.
    pub fn compare(
        &self,
        problem: Problem,
        solutions: &[Solution],
        sets: Vec<Set>,
        step: impl Fn(String) + Sync,
    ) -> Result<Comparison, Error> {
        assert!(!sets.is_empty() && sets.iter().all(|set| set.size() > 0), "nothing to measure on");
        let cases = problem.cases();
        let enter = |solution: &Solution| {
            step(format!("judging {}", solution.short_name()));
            self.enter(&Solution { meant_for: Some(problem), ..solution.clone() }, problem, cases)
        };
        let mut entrants =
            solutions.par_iter().with_max_len(1).map(enter).collect::<Result<Vec<_>, _>>()?;

        for set in &sets {
            for entrant in &mut entrants {
                step(format!("timing {}, {}", entrant.row.name, set.name));
                entrant.time(set)?;
            }
        }
        for entrant in entrants.iter_mut().filter(|entrant| entrant.plain.is_none()) {
            entrant.row.timings.fill(Timing::Untimed);
        }

        let times =
            |set: usize| entrants.iter().filter_map(move |e| e.row.timings[set].nanoseconds());
        let reference = (0..sets.len()).max_by_key(|&set| times(set).count()).unwrap_or(0);
        let fastest = times(reference).fold(f64::INFINITY, f64::min);
        let finish = |entrant: Entrant| entrant.finish(reference, &sets[reference], fastest);
        let rows = entrants.into_par_iter().map(finish).collect::<Result<_, _>>()?;
        Ok(Comparison { problem, sets, reference, rows })
    }

    fn enter(
        &self,
        solution: &Solution,
        problem: Problem,
        cases: &[Case],
    ) -> Result<Entrant<'_>, Error> {
        let row = Row {
            id: solution.id.clone(),
            name: solution.short_name().into(),
            verdict: Verdict::CompileError,
            timings: Vec::new(),
            ratio: None,
            guesses: None,
            peak_heap: None,
            lines: None,
        };
        let mut entrant = Entrant { row, plain: None, counted: None, heaps: Vec::new() };
        let Ok(paste) = solution.paste() else { return Ok(entrant) };
        if paste.problem != problem {
            return Err(Error::OtherProblem(solution.id.clone(), problem));
        }
        entrant.row.lines = Some(paste.lines_of_code());
        let Ok(program) = self.compile(solution, &paste, Variant::Plain)? else {
            return Ok(entrant);
        };
        if let Err(failed) = program.run(cases, self.limits())? {
            entrant.row.verdict = failed.fault.verdict();
            return Ok(entrant);
        }
        entrant.row.verdict = Verdict::Accepted;
        entrant.plain = Some(program);
        if marks_guesses(&paste) {
            entrant.counted = self.compile(solution, &paste, Variant::Counted)?.ok();
        }
        Ok(entrant)
    }
}

impl Entrant<'_> {
    fn time(&mut self, set: &Set) -> Result<(), Error> {
        let limits =
            Limits { each_board: set.budget, all_boards: set.budget, timing: Some(set.budget * 6) };
        let run = self.plain.as_ref().map(|program| program.run(&set.cases, limits)).transpose()?;
        self.heaps.push(run.as_ref().and_then(|run| Some(run.as_ref().ok()?.peak_heap)));
        self.row.timings.push(match run {
            None => Timing::Untimed,
            Some(Ok(passed)) => {
                Timing::Nanoseconds(passed.time.as_nanos().max(1) as f64 / set.size() as f64)
            }
            Some(Err(Failed { fault, .. })) if fault.is_slowness() => Timing::TooSlow,
            Some(Err(Failed { fault, .. })) => {
                (self.row.verdict, self.plain) = (fault.verdict(), None);
                Timing::Untimed
            }
        });
        Ok(())
    }

    fn finish(mut self, reference: usize, set: &Set, fastest: f64) -> Result<Row, Error> {
        let Some(time) = self.row.timings[reference].nanoseconds() else { return Ok(self.row) };
        self.row.ratio = Some(time / fastest);
        self.row.peak_heap = self.heaps[reference];
        if let Some(program) = self.counted {
            let limits =
                Limits { each_board: set.budget * 6, all_boards: set.budget * 6, timing: None };
            let passed = program.run(&set.cases, limits)?.ok();
            self.row.guesses = passed.map(|passed| passed.guesses as f64 / set.size() as f64);
        }
        Ok(self.row)
    }
}
