//! What to practise next, and when.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use serde::Serialize;

use super::Practice;
use super::course::Course;
use super::history::Diary;
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::Problem;
use crate::text::{command, quoted};
use anyhow::Result;

/// Mistakes and times come from this many of the latest attempts.
const RECENT: usize = 5;
const NOTES: usize = 2;
const LONGEST_GAP: u64 = 64;

/// The state of practice on both problems.
#[derive(Serialize)]
pub struct Review {
    /// One for each problem.
    pub problems: Vec<Plan>,
    /// One for each line of the log that could not be read.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// The state of practice on one problem.
#[derive(Serialize)]
pub struct Plan {
    /// The problem.
    pub problem: Problem,
    /// When to write it again, once there has been a submission.
    pub due: Option<NaiveDate>,
    /// One step, as a sentence.
    pub next: String,
    /// The causes in the recent attempts, commonest first.
    pub mistakes: Vec<Mistake>,
    /// How many attempts count as recent.
    #[serde(skip)]
    pub recent: usize,
    /// The times of the latest attempts that have one, oldest first.
    #[serde(skip)]
    pub minutes: Vec<f64>,
    /// The latest notes, newest first, each after its attempt's name.
    #[serde(skip)]
    pub notes: Vec<String>,
}

/// A cause, and how often it came back.
#[derive(Serialize)]
pub struct Mistake {
    /// The cause.
    pub cause: Cause,
    /// In how many of the recent attempts it occurred.
    pub attempts: usize,
    /// The command that shows the latest, if one can.
    #[serde(skip)]
    pub command: Option<String>,
}

impl Review {
    /// Reads the log.
    pub fn of(practice: &Practice) -> Result<Review> {
        let diary = practice.diary()?;
        let problems = Problem::ALL.map(|problem| diary.plan(problem)).into();
        Ok(Review { problems, warnings: diary.warnings })
    }
}

impl Diary {
    fn plan(&self, problem: Problem) -> Plan {
        let mut tried: Vec<&Course> =
            self.of(problem).filter(|c| !c.submissions.is_empty()).collect();
        tried.sort_by_key(|course| course.last_submitted());
        let recent = &tried[tried.len().saturating_sub(RECENT)..];
        let minutes: Vec<f64> = tried.iter().filter_map(|course| course.minutes()).collect();
        let notes = self.of(problem).rev().filter_map(|course| {
            let note = self.note_in_file(course).unwrap_or(&course.note);
            (!note.is_empty()).then(|| format!("{}: {note}", course.name))
        });
        Plan {
            problem,
            due: due(&tried),
            next: self.next_step(problem, &tried),
            mistakes: mistakes(recent),
            recent: recent.len(),
            minutes: minutes[minutes.len().saturating_sub(RECENT)..].into(),
            notes: notes.take(NOTES).collect(),
        }
    }

    /// The step climbs: Accepted, then a clean first pass, then `--hard`, then another approach.
    fn next_step(&self, problem: Problem, tried: &[&Course]) -> String {
        let start = command(format_args!("start {problem}"));
        let Some(last) = tried.last() else {
            let waiting = self.of(problem).rfind(|course| self.note_in_file(course).is_some());
            return waiting.map_or(format!("Write your first attempt: {start}"), |course| {
                format!("Write your solution in {}, and run {}", course.name, judge(course, ""))
            });
        };
        let has_file = self.note_in_file(last).is_some();
        let is_accepted =
            last.current().is_some_and(|current| current.verdict() == Verdict::Accepted);
        // How many attempts came before the last rung was reached.
        let climbed = match problem {
            Problem::ValidSudoku => tried.iter().position(|course| course.is_clean()),
            Problem::SudokuSolver => tried.iter().position(|course| course.passed_hard()),
        };
        match climbed {
            _ if !is_accepted && has_file => format!("Get it Accepted: {}", judge(last, "")),
            _ if last.first_accepted.is_none() => format!("Get an attempt Accepted: {start}"),
            _ if !last.is_clean() => {
                format!("Pass at the first submission, without hints: {start}")
            }
            None if has_file => format!("Pass the hard boards too: {}", judge(last, " --hard")),
            None => format!("Write one that passes --hard too: {start}"),
            Some(before) => {
                let lessons = problem.spec().later_lessons;
                let clean = tried[before + 1..].iter().filter(|course| course.is_clean()).count();
                let approach =
                    command(format_args!("export {problem}/{}", lessons[clean % lessons.len()]));
                format!("Read the next approach, then write it: {approach}")
            }
        }
    }
}

fn judge(course: &Course, rest: &str) -> String {
    command(format_args!("judge {}{rest}", quoted(&course.name)))
}

/// A clean first pass doubles the gap, from 2 days up to 64, and anything else makes it tomorrow.
fn due(tried: &[&Course]) -> Option<NaiveDate> {
    let gap = tried
        .iter()
        .fold(1, |gap, course| if course.is_clean() { LONGEST_GAP.min(2 * gap) } else { 1 });
    tried.last()?.last_submitted()?.date_naive().checked_add_days(Days::new(gap))
}

fn mistakes(recent: &[&Course]) -> Vec<Mistake> {
    let mut mistakes = BTreeMap::new();
    for course in recent {
        let failures = (1..)
            .zip(&course.submissions)
            .filter_map(|(n, s)| Some((s.cause()?, (n, s.failure()?))));
        for (cause, (number, failure)) in BTreeMap::from_iter(failures) {
            let mistake =
                mistakes.entry(cause).or_insert(Mistake { cause, attempts: 0, command: None });
            let hard = if failure.hard == Some(true) { " --hard" } else { "" };
            mistake.attempts += 1;
            mistake.command =
                (!course.is_replaced).then(|| judge(course, &format!("@{number}{hard}")));
        }
    }
    let mut mistakes: Vec<Mistake> = mistakes.into_values().collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.attempts));
    mistakes
}
