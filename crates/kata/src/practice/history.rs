//! What the log says about each attempt and each problem.

use std::collections::HashMap;

use chrono::{Local, NaiveDate};
use serde::Serialize;

use super::Practice;
use super::course::{Course, courses};
use crate::judge::Verdict;
use crate::paste::note::note;
use crate::problem::Problem;
use anyhow::Result;

/// The practice so far.
#[derive(Clone, Debug, Serialize)]
pub struct History {
    /// The attempts, oldest first, deleted ones too.
    #[serde(rename = "attempts")]
    pub records: Vec<Record>,
    /// One for each problem.
    #[serde(rename = "problems")]
    pub summaries: Vec<Summary>,
    /// One for each line of the log that could not be read.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// How one attempt went.
#[derive(Clone, Debug, Serialize)]
pub struct Record {
    /// Its name.
    pub attempt: String,
    /// Its problem, unless no version of it has parsed.
    pub problem: Option<Problem>,
    /// The day on which it began.
    pub date: NaiveDate,
    /// Whether any version was accepted.
    pub accepted: bool,
    /// From `kata start` to the first Accepted, if there were both, within six hours.
    pub minutes: Option<f64>,
    /// How many distinct versions of its code were judged.
    pub submissions: usize,
    /// Whether the first version was accepted, if there is one.
    pub first_passed: Option<bool>,
    /// Its note: from the file, or from the log once the file is gone.
    pub note: String,
    #[serde(flatten)]
    pub standing: Standing,
}

/// Where an attempt stands.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// The verdict on the code that was judged last.
    pub verdict: Option<Verdict>,
    /// The cause of its first failure, or the verdict if no cause was found.
    pub first_mistake: Option<String>,
    /// Whether its file is gone.
    #[serde(skip)]
    pub is_deleted: bool,
}

/// How one problem is going.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The problem.
    pub problem: Problem,
    /// The fewest minutes that an attempt took.
    pub best_minutes: Option<f64>,
    /// Days since an attempt was last started or submitted.
    pub days_since_practice: Option<i64>,
}

/// All that history and review are made from.
pub(super) struct Diary {
    pub courses: Vec<Course>,
    /// The note of each attempt that has a file, as it is now.
    pub notes: HashMap<String, String>,
    pub warnings: Vec<String>,
}

impl Practice {
    /// Reads the log.
    pub fn history(&self) -> Result<History> {
        Ok(self.diary()?.history(Local::now().date_naive()))
    }

    pub(super) fn diary(&self) -> Result<Diary> {
        let (events, warnings) = self.events()?;
        let readable = self.files()?.into_iter().filter_map(|attempt| attempt.read().ok());
        let notes = readable.map(|solution| (solution.id(), note(&solution.source))).collect();
        Ok(Diary { courses: courses(events), notes, warnings })
    }
}

impl Diary {
    pub fn history(self, today: NaiveDate) -> History {
        let summary = |problem| {
            let last = self
                .of(problem)
                .map(|course| course.last_submitted().unwrap_or(course.began))
                .max();
            Summary {
                problem,
                best_minutes: self.of(problem).filter_map(Course::minutes).reduce(f64::min),
                days_since_practice: last.map(|time| (today - time.date_naive()).num_days().max(0)),
            }
        };
        History {
            records: self.courses.iter().map(|course| self.record(course)).collect(),
            summaries: Problem::ALL.map(summary).to_vec(),
            warnings: self.warnings,
        }
    }

    pub fn of(&self, problem: Problem) -> impl DoubleEndedIterator<Item = &Course> {
        self.courses.iter().filter(move |course| course.problem == Some(problem))
    }

    /// The note in the attempt's file, unless that is gone.
    pub fn note_in_file(&self, course: &Course) -> Option<&String> {
        self.notes.get(&course.name).filter(|_| !course.is_replaced)
    }

    fn record(&self, course: &Course) -> Record {
        let failure = course.submissions.iter().find_map(|submission| submission.failure());
        Record {
            attempt: course.name.clone(),
            problem: course.problem,
            date: course.began.date_naive(),
            accepted: course.first_accepted.is_some(),
            minutes: course.minutes(),
            submissions: course.submissions.len(),
            first_passed: course.submissions.first().map(|first| first.passed()),
            note: self.note_in_file(course).unwrap_or(&course.note).clone(),
            standing: Standing {
                verdict: course.current().map(|current| current.verdict()),
                first_mistake: failure
                    .map(|f| f.cause.map_or(f.verdict.to_string(), |cause| cause.to_string())),
                is_deleted: self.note_in_file(course).is_none(),
            },
        }
    }
}
