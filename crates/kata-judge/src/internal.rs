//! What only `kata` and the practice harness need. Any release may change it.

use std::time::SystemTime;

use crate::base::error::Error;
use crate::base::names::Problem;
pub use crate::base::text::{CHOSEN_DIR, command, count, excerpt, grouped, list, quoted, wrap};
use crate::compare::Comparison;
pub use crate::compare::figures;
use crate::compare::set::Set;
pub use crate::compare::why::{advice, baseline, is_marked, verdict_of_row, where_time_goes};
use crate::judge::Judge;
pub use crate::judge::diagnosis::Diagnosis;
pub use crate::judge::diagnosis::cause::Cause;
pub use crate::judge::one_board::OneBoard;
pub use crate::judge::own_tests::{OwnTest, TestResult};
pub use crate::judge::paste_check::check_paste;
pub use crate::judge::render::not_started;
use crate::judge::report::Report;
pub use crate::judge::report::Warning;
pub use crate::judge::trace::{Step, Trace};
use crate::judge::verdict::Verdict;
use crate::practice::Practice;
use crate::practice::attempts::Attempt;
use crate::practice::history::Record;
pub use crate::practice::history::Standing;
pub use crate::practice::moments::{
    forerunner, logged_problem, logged_verdict, take_hints, with_progress,
};
pub use crate::practice::review::{Mistake, Plan, Review};
pub use crate::practice::start::Started;
pub use crate::problem::generate::board_argument;
use crate::source::solution::Solution;

/// Why the solution failed, if the judge found out.
pub fn diagnosis(report: &Report) -> Option<&Diagnosis> {
    report.diagnosis()
}

/// What is worth mending, whatever the verdict.
pub fn warnings(report: &Report) -> &[Warning] {
    &report.findings.warnings
}

/// The verdict in words, or `Not Started`.
pub fn verdict_of(solution: &Solution, verdict: Verdict) -> String {
    verdict.unless_blank(solution.is_blank())
}

/// Where the attempt stands.
pub fn standing(record: &Record) -> &Standing {
    &record.standing
}

/// When the attempt's code last changed.
pub fn edited(attempt: &Attempt) -> SystemTime {
    attempt.edited
}

/// The approach that the manual says to learn first.
pub fn lesson(problem: Problem) -> Solution {
    Solution::lesson(problem)
}

/// Every problem that the solution is judged for.
pub fn problems(solution: &Solution) -> Vec<Problem> {
    solution.problems()
}

/// Whether the solution has no code at all.
pub fn is_empty(solution: &Solution) -> bool {
    solution.is_empty()
}

/// Compares solutions, with the learner's own cases in each verdict.
pub fn compare(
    practice: &Practice,
    judge: &Judge,
    problem: Problem,
    solutions: &[Solution],
    sets: Vec<Set>,
    step: impl Fn(String) + Sync,
) -> Result<Comparison, Error> {
    judge.compare_with(problem, solutions, sets, &|problem| practice.cases(problem), step)
}
