//! One line of the log. Every later release must still read every earlier format.

use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::Problem;

const FORMAT: u32 = 3;

pub type Time = DateTime<FixedOffset>;

#[derive(Serialize, Deserialize)]
pub struct Event {
    version: u32,
    pub time: Time,
    /// Formats 1 and 2 know an attempt only by its name.
    pub id: Option<Id>,
    /// The name of the attempt's file at that time.
    #[serde(rename = "attempt")]
    pub name: String,
    pub problem: Option<Problem>,
    #[serde(flatten)]
    pub kind: EventKind,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum EventKind {
    Started {
        approach: Option<String>,
    },
    Judged(Judged),
    /// The learner has now seen this many of the hints about the topic.
    Hinted {
        hints: usize,
        #[serde(default)]
        about: Topic,
    },
    Renamed,
    /// Its name has passed to another attempt.
    Replaced,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Judged {
    /// The submission's text, as it was when first judged.
    pub source: TextHash,
    pub verdict: Verdict,
    pub note: String,
    /// Format 1 has none of the fields from here on.
    pub hard: Option<bool>,
    pub cause: Option<Cause>,
    /// How many hints were taken before it.
    #[serde(default)]
    pub hints: usize,
    /// The seconds given to `--time-limit`. Format 2 does not have it.
    pub time_limit: Option<f64>,
}

/// What a list of hints is about.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    #[default]
    Problem,
    Approach(String),
    /// The repair of one submission.
    Repair(TextHash),
}

/// An attempt's identity, which outlasts its name.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id(String);

/// It names the copy of a text that is kept in `submissions`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TextHash(pub String);

#[derive(thiserror::Error, Debug)]
pub enum BadLine {
    #[error("is damaged")]
    Damaged,
    #[error("is in format {0}, which needs a newer kata")]
    Newer(u32),
}

impl Event {
    pub fn now(id: Id, name: &str, problem: Option<Problem>, kind: EventKind) -> Event {
        let time = Local::now().fixed_offset().trunc_subsecs(3);
        Event { version: FORMAT, time, id: Some(id), name: name.into(), problem, kind }
    }

    pub fn parse(line: &str) -> Result<Event, BadLine> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str::<Event>(line) {
            Ok(event) if event.version <= FORMAT => Ok(event),
            _ => match serde_json::from_str(line) {
                Ok(Versioned { version }) if version > FORMAT => Err(BadLine::Newer(version)),
                _ => Err(BadLine::Damaged),
            },
        }
    }
}

impl Judged {
    /// A pass under a time limit of the learner's choosing does not count.
    pub fn is_pass(&self) -> bool {
        self.verdict == Verdict::Accepted && self.time_limit.is_none()
    }
}

impl Id {
    pub fn random() -> Id {
        Id(format!("{:012x}", fastrand::u64(..1 << 48)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For an attempt that began in format 1 or 2. It is the same on every machine.
    pub fn of_first(event: &Event) -> Id {
        Id(TextHash::of(&format!("{} {}", event.name, event.time.timestamp_millis())).0)
    }
}

impl TextHash {
    pub fn of(text: &str) -> TextHash {
        TextHash(format!("{:016x}", xxh3_64(text.as_bytes())))
    }
}
