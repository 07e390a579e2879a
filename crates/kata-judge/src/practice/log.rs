//! `log.jsonl`: one event a line, only ever added to.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Practice, append, open_to_append};
use crate::base::error::{At, Error};
use crate::base::names::Problem;
use crate::base::text::shown;
use crate::judge::report::{Report, Verdict};
use crate::source::blank;

/// The format's version. Every later release must still read every earlier one.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Event {
    version: u32,
    pub time: DateTime<FixedOffset>,
    pub attempt: String,
    /// Unknown for a source that does not parse.
    pub problem: Option<Problem>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(super) enum Kind {
    Started,
    Judged {
        /// A hash that tells one version of the source from another.
        source: String,
        verdict: Verdict,
        note: String,
    },
}

impl Practice {
    /// Logs the verdict if it is a new one, for an attempt of this folder that has been started.
    pub fn record(&self, report: &Report) -> Result<(), Error> {
        let solution = &report.solution;
        let own_path = self.attempts_folder().join(format!("{}.rs", solution.id));
        if solution.path.as_ref() != Some(&own_path) || solution.is_blank() {
            return Ok(());
        }
        let kind = Kind::Judged {
            source: format!("{:016x}", xxh3_64(solution.source.as_bytes())),
            verdict: report.verdict(),
            note: blank::note(&solution.source),
        };
        self.log(&solution.id, report.problem, kind)
    }

    pub(super) fn record_start(&self, attempt: &str, problem: Problem) -> Result<(), Error> {
        self.log(attempt, Some(problem), Kind::Started)
    }

    /// The events, and a warning for each line that is not one.
    pub(super) fn events(&self) -> Result<(Vec<Event>, Vec<String>), Error> {
        let path = self.log_path();
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.at(&path)?,
        };
        let (mut events, mut warnings) = (Vec::new(), Vec::new());
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match parse(line) {
                Ok(event) => events.push(event),
                Err(why) => {
                    warnings.push(format!("{}: line {number} {why}, and is skipped", shown(&path)))
                }
            }
        }
        Ok((events, warnings))
    }

    fn log(&self, attempt: &str, problem: Option<Problem>, kind: Kind) -> Result<(), Error> {
        let path = self.log_path();
        let mut file = open_to_append(&path).at(&path)?;
        if let Kind::Judged { source, .. } = &kind {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).at(&path)?;
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            let lines =
                text.lines().rev().filter(|line| line.contains(source) || line.contains("started"));
            let events =
                lines.filter_map(|line| parse(line).ok()).filter(|event| event.attempt == attempt);
            if events
                .take_while(|event| event.kind != Kind::Started)
                .any(|event| event.kind == kind)
            {
                return Ok(());
            }
        }
        let time = Local::now().fixed_offset().trunc_subsecs(0);
        let event = Event { version: VERSION, time, attempt: attempt.into(), problem, kind };
        let line = serde_json::to_string(&event).expect("an event is plain data");
        append(&file, &format!("{line}\n")).at(&path)
    }

    fn log_path(&self) -> PathBuf {
        self.folder.join("log.jsonl")
    }
}

#[derive(thiserror::Error, Debug)]
enum BadLine {
    #[error("is damaged")]
    Damaged,
    #[error("is in format {0}, which needs a newer kata")]
    Newer(u32),
}

fn parse(line: &str) -> Result<Event, BadLine> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(line) {
        Ok(Versioned { version }) if version > VERSION => Err(BadLine::Newer(version)),
        _ => serde_json::from_str(line).map_err(|_| BadLine::Damaged),
    }
}
