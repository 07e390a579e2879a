//! Measures several solutions on the same boards.

pub mod figures;
pub(crate) mod set;
pub(crate) mod why;

use rayon::prelude::*;
use set::Set;
use sudoku_board::Board;

use crate::base::error::Error;
use crate::base::names::Problem;
use crate::exec::driver::protocol::{Figures, Limits, Mode};
use crate::judge::lab::Lab;
use crate::judge::report::Repeats;
use crate::judge::verdict::Verdict;
use crate::judge::{Judge, OwnCases};
use crate::source::markers::has_marker;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// Timing a set, and counting in the slower probed build, may take so many times its budget.
const TIMING: u32 = 6;
const COUNTING: u32 = 30;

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
    /// The mean for a board, if its search can be seen or it marks its guesses.
    pub guesses: Option<f64>,
    /// The most bytes that it had allocated at once.
    pub peak_heap: Option<u64>,
    /// Its lines of code.
    pub lines: Option<usize>,
    pub(crate) detail: Detail,
}

/// What explains a row. The figures are means for a board of the reference set.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detail {
    pub is_approach: bool,
    pub is_blank: bool,
    /// Whether its guesses were counted at a `// kata: guess` line.
    pub is_marked: bool,
    pub allocations: f64,
    pub printed: f64,
    /// A board that it fails, even alone.
    pub failing: Option<Board>,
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
    /// `None` once it has failed.
    lab: Option<Lab<'a>>,
    /// One for each set.
    figures: Vec<Figures>,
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
    #[doc(hidden)]
    pub fn compare(
        &self,
        problem: Problem,
        solutions: &[Solution],
        sets: Vec<Set>,
        step: impl Fn(String) + Sync,
    ) -> Result<Comparison, Error> {
        self.compare_with(problem, solutions, sets, &|_| Ok(Vec::new()), step)
    }

    /// [`Judge::compare`], with the learner's own cases in each verdict.
    pub(crate) fn compare_with(
        &self,
        problem: Problem,
        solutions: &[Solution],
        sets: Vec<Set>,
        own: OwnCases,
        step: impl Fn(String) + Sync,
    ) -> Result<Comparison, Error> {
        assert!(!sets.is_empty() && sets.iter().all(|set| set.size() > 0), "nothing to measure on");
        let pastes: Vec<Option<Paste>> =
            solutions.iter().map(|s| Paste::of(&s.source, Some(problem)).ok()).collect();
        let enter = |(solution, paste)| {
            step(format!("judging {}", Solution::short_name(solution)));
            self.enter(solution, Option::as_ref(paste), problem, own)
        };
        let mut entrants: Vec<Entrant> = solutions
            .par_iter()
            .zip(&pastes)
            .with_max_len(1)
            .map(enter)
            .collect::<Result<_, _>>()?;

        for set in &sets {
            for entrant in &mut entrants {
                step(format!("timing {}, {}", entrant.row.name, set.name));
                entrant.time(set)?;
            }
        }
        for entrant in entrants.iter_mut().filter(|entrant| entrant.lab.is_none()) {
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

    fn enter<'a>(
        &'a self,
        solution: &'a Solution,
        paste: Option<&'a Paste>,
        problem: Problem,
        own: OwnCases,
    ) -> Result<Entrant<'a>, Error> {
        if paste.is_some_and(|paste| paste.problem != problem) {
            return Err(Error::OtherProblem(solution.id.clone(), problem));
        }
        let report = self.judge_if_changed(solution, own)?;
        let failure = report.failure().filter(|failure| failure.repeats == Repeats::Always);
        let row = Row {
            id: solution.id.clone(),
            name: solution.short_name().into(),
            verdict: report.verdict(),
            timings: Vec::new(),
            ratio: None,
            guesses: None,
            peak_heap: None,
            lines: paste.map(Paste::lines_of_code),
            detail: Detail {
                is_approach: Solution::approaches(problem).contains(solution),
                is_blank: solution.is_blank(),
                failing: failure.map(|failure| failure.board),
                ..Detail::default()
            },
        };
        let lab = paste
            .filter(|_| row.verdict == Verdict::Accepted)
            .map(|paste| self.lab(solution, paste));
        Ok(Entrant { row, lab: lab.transpose()?.and_then(Result::ok), figures: Vec::new() })
    }
}

impl Entrant<'_> {
    fn time(&mut self, set: &Set) -> Result<(), Error> {
        let limits = Limits { each_board: set.budget, all_boards: set.budget };
        let mode = Mode::Time { limit: set.budget * TIMING };
        let Some(run) =
            self.lab.as_ref().map(|lab| lab.plain.run(mode, &set.cases, limits)).transpose()?
        else {
            self.row.timings.push(Timing::Untimed);
            return Ok(());
        };
        self.row.timings.push(match run.fault {
            None => {
                Timing::Nanoseconds(run.figures.time.as_nanos().max(1) as f64 / set.size() as f64)
            }
            Some(fault) if fault.is_slowness() => Timing::TooSlow,
            Some(fault) => {
                (self.row.verdict, self.lab) = (fault.verdict(), None);
                self.row.detail.failing = Some(set.cases[run.index].board);
                Timing::Untimed
            }
        });
        self.figures.push(run.figures);
        Ok(())
    }

    fn finish(self, reference: usize, set: &Set, fastest: f64) -> Result<Row, Error> {
        let Entrant { mut row, lab, figures } = self;
        let (Some(time), Some(lab)) = (row.timings[reference].nanoseconds(), lab) else {
            return Ok(row);
        };
        let mean = |total: u64| total as f64 / set.size() as f64;
        row.ratio = Some(time / fastest);
        row.peak_heap = Some(figures[reference].peak_heap);
        row.detail.allocations = mean(figures[reference].allocations);
        row.detail.printed = mean(figures[reference].printed);
        row.detail.is_marked = has_marker(&lab.paste.text);

        let has_search = lab.paste.problem == Problem::SudokuSolver || row.detail.is_marked;
        if let Some(probed) = lab.probed.filter(|_| has_search) {
            let limit = set.budget * COUNTING;
            let run = probed.check(&set.cases, Limits { each_board: limit, all_boards: limit })?;
            row.guesses =
                run.record.guesses(row.detail.is_marked).filter(|_| run.fault.is_none()).map(mean);
        }
        Ok(row)
    }
}
