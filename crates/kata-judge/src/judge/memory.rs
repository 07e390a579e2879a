//! What the judge remembers between runs. It is all in the cache, so losing it only costs time.

use std::hash::Hash;
use std::{env, path};

use super::report::{Failure, Findings, Repeats, Report};
use super::{Judge, OwnCases};
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::source::solution::Solution;

impl Judge {
    /// [`Judge::judge_with`], unless nothing that the verdict depends on has changed.
    pub(crate) fn judge_if_changed(
        &self,
        solution: &Solution,
        own: OwnCases,
    ) -> Result<Report, Error> {
        let boards =
            |problem| Some(own(problem).ok()?.iter().map(|case| case.board).collect::<Vec<_>>());
        let own_boards = solution.problems().into_iter().map(boards).collect::<Vec<_>>();
        let key = (self.identity(solution), own_boards);
        if let Some(findings) = self.compiler.cache.recall::<Findings>(&key) {
            return Ok(Report { solution: solution.clone(), findings });
        }
        let report = self.judge_with(solution, own)?;
        if report.failure().is_none_or(|failure| failure.repeats != Repeats::NotAlways) {
            self.compiler.cache.keep(&key, &report.findings)?;
        }
        Ok(report)
    }

    /// All but the cases that a result depends on. The time of the running program stands for the
    /// judge's code and its built-in cases.
    pub(super) fn identity(&self, solution: &Solution) -> impl Hash {
        let built = env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
        let judge = (&self.compiler.version, self.hard, self.limits.each_board, built);
        (judge, &solution.source, solution.place(), solution.meant_for)
    }

    /// How a solution of this name last failed, though it may have been edited since.
    pub(super) fn last_failure(
        &self,
        solution: &Solution,
        problems: &[Problem],
    ) -> Option<Failure> {
        let failure: Failure = self.compiler.cache.recall(name(solution))?;
        problems.contains(&failure.problem).then_some(failure)
    }

    pub(super) fn keep_failure(&self, report: &Report) {
        if let Some(failure) = report.failure() {
            // The verdict matters more than the default board of a later command.
            let _ = self.compiler.cache.keep(name(&report.solution), failure);
        }
    }
}

fn name(solution: &Solution) -> impl Hash {
    let file = solution.path.as_ref().and_then(|file| file.canonicalize().ok());
    ("last failure", file.or_else(|| path::absolute(&solution.id).ok()))
}
