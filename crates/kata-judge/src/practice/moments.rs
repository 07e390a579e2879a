//! The small moments of the loop: a pass, a hint, a paste, and what to compare with.

use super::Practice;
use super::course::{Course, courses};
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::judge::render::on;
use crate::judge::report::Report;
use crate::judge::verdict::Verdict;
use crate::source::solution::Solution;

/// The report, and after an Accepted the attempt's time and the next step.
pub fn with_progress(practice: &Practice, report: &Report) -> String {
    let (solution, problem) = (&report.solution, report.findings.problem);
    let mut lines = vec![report.to_string()];
    if report.verdict() != Verdict::Accepted {
        return lines.concat();
    }
    let courses = practice.courses();
    let alike = || courses.iter().filter(|course| course.problem == problem && solution.is_attempt);
    if let Some(own) = own_course(&courses, solution)
        && let Some(minutes) = own.minutes()
    {
        let earlier = alike().filter(|course| course.first_accepted < own.first_accepted);
        lines.push(match earlier.filter_map(Course::minutes).reduce(f64::min) {
            Some(best) => {
                format!("It took you {minutes:.1} minutes. Your best before was {best:.1}.")
            }
            None => format!("It took you {minutes:.1} minutes, which is now your best."),
        });
    }
    if problem == Some(Problem::SudokuSolver)
        && !report.findings.hard
        && !alike().any(Course::passed_hard)
    {
        lines.push(format!("There are harder boards too: {} --hard", on(solution, "judge")));
    }
    lines.push(format!("Next: {}", on(solution, "export")));
    lines.join("\n")
}

/// Notes that hints were shown, and gives how many the learner has now seen: `hints`, or else one
/// more than before. They count against the latest attempt at the problem, if there is one.
pub fn take_hints(
    practice: &Practice,
    problem: Problem,
    hints: Option<usize>,
) -> Result<usize, Error> {
    let is_at_it = |solution: &Solution| {
        solution.problem().or_else(|| logged_problem(practice, solution)) == Some(problem)
    };
    let attempts = practice.attempts()?;
    match attempts.iter().filter_map(|attempt| attempt.read().ok()).find(is_at_it) {
        Some(attempt) => practice.record_hints(&attempt.id, problem, hints),
        None => Ok(hints.unwrap_or(1)),
    }
}

/// The problem that an attempt was started for, which is known even while it does not parse.
pub fn logged_problem(practice: &Practice, solution: &Solution) -> Option<Problem> {
    own_course(&practice.courses(), solution)?.problem
}

/// The verdict that the log has for this very code, as an attempt or as `NAME@N`.
pub fn logged_verdict(practice: &Practice, solution: &Solution) -> Option<Verdict> {
    let courses = practice.courses();
    let course = own_course(&courses, solution)?;
    Some(course.submissions[practice.submission_of(course, &solution.source)?].verdict())
}

/// What to set a solution beside: the last accepted attempt at its problem before it, or else the
/// approach to learn first.
pub fn forerunner(practice: &Practice, solution: &Solution) -> Option<Solution> {
    let problem = solution.problem().or_else(|| logged_problem(practice, solution))?;
    let courses = practice.courses();
    let own = own_course(&courses, solution);
    let before =
        courses.iter().take_while(|&course| own.is_none_or(|own| !std::ptr::eq(own, course)));
    let before: Vec<&Course> =
        before.filter(|c| c.problem == Some(problem) && !c.is_replaced).collect();
    let accepted = before.into_iter().rev().find_map(|course| {
        let file = practice.find(&course.name, Some(problem)).ok().filter(|file| file.is_attempt);
        let passes = |file: &Solution| {
            practice
                .submission_of(course, &file.source)
                .is_some_and(|n| course.submissions[n].passed())
        };
        let last = course.submissions.iter().rposition(|submission| submission.passed())?;
        file.filter(passes).or_else(|| practice.submission(&course.name, last + 1).ok())
    });
    Some(accepted.unwrap_or_else(|| Solution::lesson(problem)))
}

fn own_course<'a>(courses: &'a [Course], solution: &Solution) -> Option<&'a Course> {
    let name = if solution.is_attempt { &solution.id } else { solution.id.rsplit_once('@')?.0 };
    courses.iter().find(|course| course.name == name && !course.is_replaced)
}

impl Practice {
    /// For what can do without the log if that cannot be read.
    pub(super) fn courses(&self) -> Vec<Course> {
        self.events().map(|(events, _)| courses(events)).unwrap_or_default()
    }
}
