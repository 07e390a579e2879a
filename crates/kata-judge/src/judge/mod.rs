//! From a solution to its report. It knows nothing of the learner's folder.

pub(crate) mod diagnosis;
mod failure;
pub(crate) mod lab;
pub(crate) mod memory;
pub(crate) mod one_board;
pub(crate) mod own_tests;
pub(crate) mod paste_check;
mod picture;
pub(crate) mod render;
pub(crate) mod report;
mod shrink;
pub(crate) mod trace;
pub(crate) mod verdict;

use std::thread;
use std::time::Duration;

use lab::Lab;
use report::{Findings, Outcome, Report};

use crate::base::error::Error;
use crate::base::names::Problem;
use crate::exec::compiler::Compiler;
use crate::exec::driver::protocol::Limits;
use crate::exec::profile::Profile;
use crate::problem::Case;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// All boards together may take so many times the limit for one, and at least `SHORTEST_RUN`.
const BOARDS_A_RUN: u32 = 15;
const SHORTEST_RUN: Duration = Duration::from_secs(30);

/// Gives the learner's own cases for a problem.
pub(crate) type OwnCases<'a> = &'a (dyn Fn(Problem) -> Result<Vec<Case>, Error> + Sync);

/// Compiles solutions with `KATA_RUSTC`, or else `rustc`, and runs them.
///
/// It is not a sandbox: a solution can do whatever its user can.
pub struct Judge {
    pub(crate) compiler: Compiler,
    pub(crate) hard: bool,
    limits: Limits,
}

impl Judge {
    /// The default limit on CPU time for each board.
    pub const TIME_LIMIT: Duration = Duration::from_secs(2);

    /// Finds the compiler, and opens the cache in `KATA_CACHE` or else the user's cache folder.
    pub fn new() -> Result<Judge, Error> {
        Ok(Judge { compiler: Compiler::new()?, hard: false, limits: limits(Judge::TIME_LIMIT) })
    }

    /// Whether to add the boards that defeat row-order search.
    #[must_use]
    pub fn hard(self, hard: bool) -> Judge {
        Judge { hard, ..self }
    }

    /// Sets the limit on CPU time for each board.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Judge {
        Judge { limits: limits(time_limit), ..self }
    }

    /// Runs the solution on the built-in cases.
    pub fn judge(&self, solution: &Solution) -> Result<Report, Error> {
        self.judge_with(solution, &|_| Ok(Vec::new()))
    }

    /// Runs the solution on the learner's own cases, then on the built-in ones.
    pub(crate) fn judge_with(&self, solution: &Solution, own: OwnCases) -> Result<Report, Error> {
        let findings = self.compiler.cache.undisturbed(|| self.findings(solution, own))?;
        let report = Report { solution: solution.clone(), findings };
        self.keep_failure(&report);
        Ok(report)
    }

    fn findings(&self, solution: &Solution, own: OwnCases) -> Result<Findings, Error> {
        let unjudged =
            |problem, outcome| Findings { problem, hard: self.hard, outcome, warnings: vec![] };
        let paste = match solution.paste() {
            Ok(paste) if solution.is_blank() => {
                return Ok(unjudged(Some(paste.problem), Outcome::NotStarted));
            }
            Ok(paste) => paste,
            Err(why) => {
                let error = self.compiler.explain(solution, &why)?;
                return Ok(unjudged(solution.meant_for, Outcome::CompileError(error)));
            }
        };
        let mut findings = self.judge_paste(solution, &paste, own)?;
        if let Outcome::Accepted { cases: first } = findings.outcome
            && let Some(Ok(other)) = paste.also.map(|also| Paste::of(&solution.source, Some(also)))
        {
            let second = self.judge_paste(solution, &other, own)?;
            findings.warnings.extend(second.warnings);
            findings.outcome = match second.outcome {
                Outcome::Accepted { cases } => Outcome::Accepted { cases: first + cases },
                outcome => outcome,
            };
        }
        Ok(findings)
    }

    /// The probed build is made and tried on another core, so that it adds little to the wait.
    fn judge_paste(
        &self,
        solution: &Solution,
        paste: &Paste,
        own: OwnCases,
    ) -> Result<Findings, Error> {
        let problem = paste.problem;
        let findings = |outcome, warnings| Findings {
            problem: Some(problem),
            hard: self.hard,
            outcome,
            warnings,
        };
        let mut cases = own(problem)?;
        thread::scope(|scope| {
            let probing = scope.spawn(|| {
                let built_in = problem.cases();
                let probed = self.probed(solution, paste);
                let overflow =
                    probed.as_ref().and_then(|p| diagnosis::overflow::warning(p, built_in));
                (probed, overflow)
            });
            let plain = match self.compiler.build(solution, paste, Profile::LeetCode)? {
                Ok(plain) => plain,
                Err(error) => return Ok(findings(Outcome::CompileError(error), vec![])),
            };
            cases.extend_from_slice(problem.cases());
            if self.hard {
                cases.extend(problem.hard_cases());
            }
            let run = plain.check(&cases, self.limits)?;
            let (probed, overflow) = probing.join().expect("probing does not panic");
            let Some(fault) = run.fault else {
                return Ok(findings(
                    Outcome::Accepted { cases: cases.len() },
                    overflow.into_iter().collect(),
                ));
            };
            let lab = Lab { judge: self, solution, paste, plain, probed };
            let failure = lab.investigate(&cases, run.index, fault, run.printed)?;
            let named = failure.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line);
            let overflow = overflow.filter(|warning| warning.line != named);
            Ok(findings(Outcome::Failed(Box::new(failure)), overflow.into_iter().collect()))
        })
    }
}

fn limits(each_board: Duration) -> Limits {
    Limits { each_board, all_boards: each_board.saturating_mul(BOARDS_A_RUN).max(SHORTEST_RUN) }
}

#[cfg(test)]
mod tests {
    use super::verdict::Verdict;
    use super::*;

    fn solution(source: &str) -> Solution {
        Solution::of_text("mine".into(), source.into(), None)
    }

    #[test]
    fn row_order_search_finishes_the_default_cases_in_few_placements() {
        let judge = Judge::new().unwrap().time_limit(Duration::from_secs(60));
        let solution = Solution::lesson(Problem::SudokuSolver);
        let probed = judge.probed(&solution, &solution.paste().unwrap()).unwrap();
        let run = probed.check(Problem::SudokuSolver.cases(), judge.limits).unwrap();
        let others = run.record.counts.placements - 1_640_761;
        assert!(run.fault.is_none() && (100_000..700_000).contains(&others), "{others}");
    }

    #[test]
    fn boards_that_are_quick_alone_can_be_too_slow_together() {
        let mut judge = Judge::new().unwrap();
        judge.limits =
            Limits { each_board: Duration::from_secs(600), all_boards: Duration::from_millis(100) };
        let dawdles = solution(
            "fn is_valid_sudoku(b: &Vec<Vec<char>>) -> bool {
                (0..1_000_000).for_each(|n| drop(std::hint::black_box(n)));
                let at = |i: usize| b[i / 9][i % 9];
                let units = |i: usize| [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3];
                let mut seen = std::collections::HashSet::new();
                (0..81).all(|i| at(i) == '.' || units(i).iter().all(|&u| seen.insert((u, at(i)))))
            }",
        );
        let report = judge.judge(&dawdles).unwrap();
        assert_eq!(report.verdict(), Verdict::TimeLimitExceeded);
        assert_eq!(
            report.reason(),
            "No board was too slow alone, but together they took over 0.1 s."
        );
        assert_eq!(report.cause(), None);
    }
}
