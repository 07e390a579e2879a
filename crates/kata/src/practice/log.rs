//! `log.jsonl`: one event a line, only ever added to.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::event::Event;
use super::write::{Ledger, read_if_there};
use crate::text::shown;

pub struct Log {
    pub path: PathBuf,
}

#[derive(Default)]
pub struct Events {
    pub events: Vec<Event>,
    /// One for each line that is not an event.
    pub warnings: Vec<String>,
}

impl Log {
    pub fn read(&self) -> Result<Events> {
        Ok(self.parse(&read_if_there(&self.path).with_context(|| shown(&self.path))?))
    }

    /// Adds the events that `decide` gives. It sees the earlier ones, and the log stays locked
    /// meanwhile, so two judges cannot both take one submission for new.
    pub fn add(&self, decide: impl FnOnce(Events) -> Result<Vec<Event>>) -> Result<()> {
        let log = Ledger::open(&self.path).with_context(|| shown(&self.path))?;
        let line = |event| serde_json::to_string(event).expect("an event is plain data") + "\n";
        let events = decide(self.parse(&log.bytes))?;
        log.append(&String::from_iter(events.iter().map(line))).with_context(|| shown(&self.path))
    }

    fn parse(&self, bytes: &[u8]) -> Events {
        let (mut events, mut warnings) = (Vec::new(), Vec::new());
        let text = encoding_rs::UTF_8.decode(bytes).0;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match Event::parse(line) {
                Ok(event) => events.push(event),
                Err(why) => warnings
                    .push(format!("{}: line {number} {why}, and is skipped", shown(&self.path))),
            }
        }
        Events { events, warnings }
    }
}
