//! What the log says about each attempt and each problem.

use std::collections::HashSet;

use chrono::{Local, NaiveDate};
use serde::Serialize;

use super::Practice;
use super::log::{Event, Kind};
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::judge::report::Verdict;
use crate::source::blank;

/// The practice so far.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Record {
    /// Its name.
    pub attempt: String,
    /// Its problem, unless no version of it has parsed.
    pub problem: Option<Problem>,
    /// The day on which it began.
    pub date: NaiveDate,
    /// Whether any version was accepted.
    pub accepted: bool,
    /// From `kata start` to the first Accepted, if there were both.
    pub minutes: Option<f64>,
    /// How many distinct versions of its source were judged.
    pub submissions: usize,
    /// Whether the first version was accepted, if there is one.
    pub first_passed: Option<bool>,
    /// Its note: from the file, or from the log once the file is gone.
    pub note: String,
}

/// How one problem is going.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The problem.
    pub problem: Problem,
    /// The fewest minutes that an attempt took.
    pub best_minutes: Option<f64>,
    /// Days since an attempt was last started or submitted.
    pub days_since_practice: Option<i64>,
}

impl Practice {
    /// Reads the log.
    pub fn history(&self) -> Result<History, Error> {
        let (events, warnings) = self.events()?;
        // A name that is started again, after its file was deleted, is another attempt.
        let mut attempts: Vec<Vec<Event>> = Vec::new();
        for event in events {
            match attempts.iter_mut().rfind(|events| events[0].attempt == event.attempt) {
                Some(events) if event.kind != Kind::Started => events.push(event),
                _ => attempts.push(vec![event]),
            }
        }

        let mut records: Vec<Record> = attempts.iter().map(|events| record(events)).collect();
        for attempt in self.attempts()? {
            if let Some(record) = records.iter_mut().rfind(|record| record.attempt == attempt.name)
                && let Ok(solution) = attempt.read()
            {
                record.note = blank::note(&solution.source);
            }
        }

        let summary = |problem| {
            let own =
                records.iter().zip(&attempts).filter(|(record, _)| record.problem == Some(problem));
            let last = own.clone().filter_map(|(_, events)| last_practice(events)).max();
            Summary {
                problem,
                best_minutes: own.filter_map(|(record, _)| record.minutes).reduce(f64::min),
                days_since_practice: last
                    .map(|day| (Local::now().date_naive() - day).num_days().max(0)),
            }
        };
        let summaries = Problem::ALL.map(summary).to_vec();
        Ok(History { records, summaries, warnings })
    }
}

/// Sums up an attempt's events, of which there is at least one.
fn record(events: &[Event]) -> Record {
    let first = &events[0];
    let mut record = Record {
        attempt: first.attempt.clone(),
        problem: events.iter().find_map(|event| event.problem),
        date: first.time.date_naive(),
        accepted: false,
        minutes: None,
        submissions: 0,
        first_passed: None,
        note: String::new(),
    };
    let mut versions: Vec<&String> = Vec::new();
    for event in events {
        let Kind::Judged { source, verdict, note } = &event.kind else { continue };
        let passed = *verdict == Verdict::Accepted;
        if !versions.contains(&source) {
            versions.push(source);
        }
        if versions[0] == source {
            record.first_passed = record.first_passed.max(Some(passed));
        }
        if passed && !record.accepted && first.kind == Kind::Started {
            record.minutes = Some((event.time - first.time).num_seconds().max(0) as f64 / 60.0);
        }
        record.accepted |= passed;
        record.note.clone_from(note);
    }
    Record { submissions: versions.len(), ..record }
}

/// A new verdict on an old version, as after a new case, is no practice.
fn last_practice(events: &[Event]) -> Option<NaiveDate> {
    let mut seen = HashSet::new();
    let is_practice = |event: &&Event| match &event.kind {
        Kind::Started => true,
        Kind::Judged { source, .. } => seen.insert(source.clone()),
    };
    events.iter().filter(is_practice).map(|event| event.time.date_naive()).max()
}
