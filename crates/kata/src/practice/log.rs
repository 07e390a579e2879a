//! `log.jsonl`: one event a line, only ever added to.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};

use super::Practice;
use super::files::Ledger;
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::Problem;
use crate::text::shown;
use anyhow::{Context, Result};

/// The format's version. Every later release must still read every earlier one.
const VERSION: u32 = 2;
/// Tells git to keep the lines of both sides when it merges the files that grow at their ends.
const MERGE_RULES: &str =
    "/log.jsonl merge=union\n/cases/*.txt merge=union\n/attempts/mod.rs merge=union\n";

pub(super) type Time = DateTime<FixedOffset>;

#[derive(Serialize, Deserialize)]
pub(super) struct Event {
    version: u32,
    pub time: Time,
    pub attempt: String,
    /// Unknown for a source that does not parse.
    pub problem: Option<Problem>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(super) enum Kind {
    Started,
    Judged(Judged),
    /// The learner has now seen this many hints.
    Hinted {
        hints: usize,
    },
}

#[derive(Serialize, Deserialize, Clone, PartialEq)]
pub(super) struct Judged {
    /// A hash of the submission's text as it was first judged. It names the copy that is kept.
    pub source: String,
    pub verdict: Verdict,
    pub note: String,
    /// Format 1 has none of the fields from here on.
    pub hard: Option<bool>,
    pub cause: Option<Cause>,
    /// How many hints were taken before it.
    #[serde(default)]
    pub hints: usize,
}

impl Practice {
    /// The events, and a warning for each line that is not one.
    pub(super) fn events(&self) -> Result<(Vec<Event>, Vec<String>)> {
        let path = self.log_path();
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| shown(&path))?,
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

    /// Adds the event that `decide` gives, if any. It sees the earlier events of this name, and
    /// the log stays locked meanwhile, so two judges cannot both take one submission for new.
    pub(super) fn log(
        &self,
        attempt: &str,
        problem: Option<Problem>,
        decide: impl FnOnce(Vec<Event>) -> Result<Option<Kind>>,
    ) -> Result<()> {
        let path = self.log_path();
        let log = Ledger::open(&path).with_context(|| shown(&path))?;
        let name = serde_json::to_string(attempt).expect("a name is plain data");
        let text = encoding_rs::UTF_8.decode(&log.bytes).0;
        let earlier =
            text.lines().filter(|line| line.contains(&name)).filter_map(|line| parse(line).ok());
        let Some(kind) = decide(earlier.filter(|event| event.attempt == attempt).collect())? else {
            return Ok(());
        };
        let time = Local::now().fixed_offset().trunc_subsecs(3);
        let event = Event { version: VERSION, time, attempt: attempt.into(), problem, kind };
        let line = serde_json::to_string(&event).expect("an event is plain data");
        log.append(&format!("{line}\n")).with_context(|| shown(&path))?;
        self.tell_git();
        Ok(())
    }

    /// Nothing is lost without these rules, so a failure to write them is passed over.
    pub(super) fn tell_git(&self) {
        if let Ok(rules) = Ledger::open(&self.folder.join(".gitattributes"))
            && !String::from_utf8_lossy(&rules.bytes).contains("log.jsonl")
        {
            let _ = rules.append(MERGE_RULES);
        }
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
    match serde_json::from_str::<Event>(line) {
        Ok(event) if event.version <= VERSION => Ok(event),
        _ => match serde_json::from_str(line) {
            Ok(Versioned { version }) if version > VERSION => Err(BadLine::Newer(version)),
            _ => Err(BadLine::Damaged),
        },
    }
}
