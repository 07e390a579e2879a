//! The small moments of the loop: a pass, a hint, a paste, and what to compare with.

use super::Practice;
use super::course::{Course, courses};
use crate::paste::{Origin, Solution};
use crate::problem::{Approach, Problem};
use anyhow::Result;

/// How an accepted attempt stands among the others at its problem.
pub struct Progress {
    /// From `kata start` to its first Accepted.
    pub minutes: Option<f64>,
    pub best_minutes_before: Option<f64>,
    /// Whether any of them has passed `--hard`.
    pub has_passed_hard: bool,
}

pub fn progress(practice: &Practice, solution: &Solution, problem: Option<Problem>) -> Progress {
    let courses = practice.courses();
    let alike =
        || courses.iter().filter(|course| course.problem == problem && is_attempt(solution));
    let own = own_course(&courses, solution).filter(|_| is_attempt(solution));
    let earlier =
        alike().filter(|course| own.is_some_and(|own| course.first_accepted < own.first_accepted));
    Progress {
        minutes: own.and_then(Course::minutes),
        best_minutes_before: earlier.filter_map(Course::minutes).reduce(f64::min),
        has_passed_hard: alike().any(Course::passed_hard),
    }
}

fn is_attempt(solution: &Solution) -> bool {
    matches!(solution.origin, Origin::Attempt { .. })
}

/// Notes that hints were shown, and gives how many the learner has now seen: `hints`, or else one
/// more than before. They count against the latest attempt at the problem, if there is one.
pub fn take_hints(practice: &Practice, problem: Problem, hints: Option<usize>) -> Result<usize> {
    let is_at_it = |solution: &Solution| {
        solution.problem().or_else(|| logged_problem(practice, solution)) == Some(problem)
    };
    let attempts = practice.attempts()?;
    match attempts.iter().filter_map(|attempt| attempt.read().ok()).find(is_at_it) {
        Some(attempt) => practice.record_hints(&attempt.id(), problem, hints),
        None => Ok(hints.unwrap_or(1)),
    }
}

/// The problem that an attempt was started for, which is known even while it does not parse.
pub fn logged_problem(practice: &Practice, solution: &Solution) -> Option<Problem> {
    own_course(&practice.courses(), solution)?.problem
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
        let file = practice.find(&course.name, Some(problem)).ok().filter(is_attempt);
        let passes = |file: &Solution| {
            practice
                .submission_of(course, &file.source)
                .is_some_and(|n| course.submissions[n].passed())
        };
        let last = course.submissions.iter().rposition(|submission| submission.passed())?;
        file.filter(passes).or_else(|| practice.submission(&course.name, last + 1).ok())
    });
    Some(accepted.unwrap_or_else(|| Approach::baseline(problem).into()))
}

fn own_course<'a>(courses: &'a [Course], solution: &Solution) -> Option<&'a Course> {
    let (Origin::Attempt { name, .. } | Origin::Submission { attempt: name, .. }) =
        &solution.origin
    else {
        return None;
    };
    courses.iter().find(|course| course.name == *name && !course.is_replaced)
}

impl Practice {
    /// For what can do without the log if that cannot be read.
    pub(super) fn courses(&self) -> Vec<Course> {
        self.events().map(|(events, _)| courses(events)).unwrap_or_default()
    }
}
