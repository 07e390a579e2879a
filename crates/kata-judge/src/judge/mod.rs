//! From a solution to its report.

pub(crate) mod cause;
mod memory;
mod render;
pub(crate) mod report;
mod shrink;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use crate::base::error::{At, Error};
use crate::base::names::Problem;
use crate::exec::compiler::{CompileError, Compiler, Variant};
use crate::exec::run::{self, Failed, Fault, Limits, Passed};
use crate::judge::report::{Failure, Outcome, Report};
use crate::problem::Case;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// All boards together may take so many times the limit for one, and at least `SHORTEST_RUN`.
const BOARDS_A_RUN: u32 = 15;
const SHORTEST_RUN: Duration = Duration::from_secs(30);

/// Compiles solutions with `KATA_RUSTC`, or else `rustc`, and runs them.
///
/// It is not a sandbox: a solution can do whatever its user can.
pub struct Judge {
    pub(crate) compiler: Compiler,
    hard: bool,
    time_limit: Duration,
}

/// A compiled solution.
pub(crate) struct Program<'a> {
    pub judge: &'a Judge,
    pub problem: Problem,
    path: PathBuf,
    variant: Variant,
}

impl Judge {
    /// The default limit for each board.
    pub const TIME_LIMIT: Duration = Duration::from_secs(2);

    /// Finds the compiler, and opens the cache in `KATA_CACHE` or else the user's cache folder.
    pub fn new() -> Result<Judge, Error> {
        Ok(Judge { compiler: Compiler::new()?, hard: false, time_limit: Judge::TIME_LIMIT })
    }

    /// Whether to add the boards that defeat row-order search.
    #[must_use]
    pub fn hard(self, hard: bool) -> Judge {
        Judge { hard, ..self }
    }

    /// Sets the limit for each board.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Judge {
        Judge { time_limit, ..self }
    }

    /// Runs the solution on the built-in cases.
    pub fn judge(&self, solution: &Solution) -> Result<Report, Error> {
        self.judge_with(solution, |_| Ok(Vec::new()))
    }

    /// Runs the solution on the learner's own cases, then on the built-in ones.
    pub(crate) fn judge_with(
        &self,
        solution: &Solution,
        own_cases: impl FnOnce(Problem) -> Result<Vec<Case>, Error>,
    ) -> Result<Report, Error> {
        let report = |problem, outcome| Report {
            solution: solution.clone(),
            problem,
            hard: self.hard,
            outcome,
        };
        let paste = match solution.paste() {
            Ok(paste) => paste,
            Err(why) => {
                let CompileError(text) = self.compiler.explain(solution, &why)?;
                return Ok(report(solution.meant_for, Outcome::CompileError(text)));
            }
        };
        let problem = paste.problem;
        let mut cases = own_cases(problem)?;
        let program = thread::scope(|scope| {
            scope.spawn(|| cases.extend_from_slice(problem.cases()));
            self.compile(solution, &paste, Variant::Plain)
        })?;
        if self.hard {
            cases.extend(problem.hard_cases());
        }
        let outcome = match program {
            Err(CompileError(text)) => Outcome::CompileError(text),
            Ok(program) => match program.run(&cases, self.limits())? {
                Ok(_) => Outcome::Accepted { cases: cases.len() },
                Err(failed) => {
                    let mut failure = shrink::investigate(&program, &cases, failed, self.limits())?;
                    self.trace(solution, &paste, &mut failure)?;
                    Outcome::Failed(Box::new(failure))
                }
            },
        };
        Ok(report(Some(problem), outcome))
    }

    pub(crate) fn compile(
        &self,
        solution: &Solution,
        paste: &Paste,
        variant: Variant,
    ) -> Result<Result<Program<'_>, CompileError>, Error> {
        let path = self.compiler.build(solution, paste, variant)?;
        Ok(path.map(|path| Program { judge: self, problem: paste.problem, path, variant }))
    }

    pub(crate) fn limits(&self) -> Limits {
        let all_boards = self.time_limit.saturating_mul(BOARDS_A_RUN).max(SHORTEST_RUN);
        Limits { each_board: self.time_limit, all_boards, timing: None }
    }

    /// All but the solution and its own cases that a verdict depends on. The time of the running
    /// program stands for the judge's code and its built-in cases.
    pub(crate) fn identity(&self) -> impl std::hash::Hash {
        let built = env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
        (self.compiler.version(), self.hard, self.time_limit, built)
    }

    /// Finds the solution's line for a panic that was raised inside `std`.
    fn trace(
        &self,
        solution: &Solution,
        paste: &Paste,
        failure: &mut Failure,
    ) -> Result<(), Error> {
        let Fault::Panic { line, .. } = &mut failure.fault else { return Ok(()) };
        if line.is_none()
            && let Ok(program) = self.compile(solution, paste, Variant::Traced)?
            && let Err(Failed { fault: Fault::Panic { line: traced, .. }, .. }) =
                program.run(std::slice::from_ref(&failure.case), self.limits())?
        {
            *line = traced;
        }
        *line = line.filter(|&line| line <= paste.own_lines);
        Ok(())
    }
}

impl Program<'_> {
    pub(crate) fn run(
        &self,
        cases: &[Case],
        limits: Limits,
    ) -> Result<Result<Passed, Failed>, Error> {
        let mut command = Command::new(&self.path);
        command.env("RUST_LIB_BACKTRACE", if self.variant == Variant::Traced { "1" } else { "0" });
        let folder = self.judge.compiler.cache.scratch()?;
        run::run(command, folder.path(), cases, limits).at(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guesses of `seen-tables`, which are its placements.
    fn placements(cases: &[Case]) -> u64 {
        let judge = Judge::new().unwrap().time_limit(Duration::from_secs(60));
        let approaches = Solution::approaches(Problem::SudokuSolver);
        let solution = approaches.iter().find(|a| a.id() == "37/seen-tables").unwrap();
        let paste = solution.paste().unwrap();
        let program = judge.compile(solution, &paste, Variant::Counted).unwrap().ok().unwrap();
        program.run(cases, judge.limits()).unwrap().ok().unwrap().guesses
    }

    #[test]
    fn row_order_search_finishes_the_default_tier_in_few_placements() {
        let placements = placements(Problem::SudokuSolver.cases());
        assert!((100_000..700_000).contains(&placements), "{placements}");
    }
}
