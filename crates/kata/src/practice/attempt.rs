//! One try at a problem, as its events add up. Nothing here reads a file.

use std::collections::HashMap;

use chrono::{Local, TimeDelta};

use super::event::{Event, EventKind, Id, Judged, Time, Topic};
use super::submission::Submission;
use crate::problem::{Approach, Problem};

/// No sitting is longer than this.
pub const LONGEST_SITTING: TimeDelta = TimeDelta::hours(6);

pub struct Attempt {
    pub id: Id,
    /// What commands call it now. No other attempt has this name.
    pub name: String,
    /// Whether a file of that name holds it.
    pub has_file: bool,
    /// The names that the log has for it, oldest first.
    pub logged_names: Vec<String>,
    /// Whether the last of those has passed to another attempt.
    pub is_replaced: bool,
    /// The problem that its code solves, which need not be the one that it was started for.
    pub problem: Option<Problem>,
    pub started_for: Option<Problem>,
    approach: Option<Approach>,
    pub began: Time,
    pub last_event: Time,
    pub first_pass: Option<Time>,
    /// When it began and first passed, by the clock of that day. Even a wrong clock can time it.
    clock_at_start: Time,
    clock_at_pass: Option<Time>,
    /// Whether the log dates its latest submission in the future.
    pub is_misdated: bool,
    /// In the order of the log. `NAME@1` is the first.
    pub submissions: Vec<Submission>,
    /// Which of them was judged last, and since when.
    current: usize,
    pub current_since: Time,
    hints: HashMap<Topic, usize>,
    pub note: String,
}

impl Attempt {
    /// The attempts, oldest first.
    pub fn all(events: Vec<Event>) -> Vec<Attempt> {
        let mut attempts = Vec::<Attempt>::new();
        let (mut by_id, mut by_name) = (HashMap::new(), HashMap::<String, usize>::new());
        for (time, event) in credible_times(&events).into_iter().zip(events) {
            let namesake = by_name.get(&event.name).copied();
            // Where there is no id, an event belongs to the last attempt started with its name.
            let known = match (&event.id, &event.kind) {
                (Some(id), _) => by_id.get(id).copied(),
                (None, EventKind::Started { .. }) => None,
                (None, _) => namesake,
            };
            let index = known.unwrap_or(attempts.len());
            if known.is_none() {
                // Formats 1 and 2 have no event to say that a name has passed to another attempt.
                if let (None, Some(namesake)) = (&event.id, namesake) {
                    attempts[namesake].is_replaced = attempts[namesake].logged_name() == event.name;
                }
                attempts.push(Attempt::new(&event, time));
                by_id.insert(attempts[index].id.clone(), index);
            }
            if !matches!(event.kind, EventKind::Replaced) {
                by_name.insert(event.name.clone(), index);
            }
            attempts[index].add(event, time);
        }
        // A log that git has merged holds each side's lines together.
        attempts.sort_by_key(|attempt| attempt.began);
        attempts
    }

    fn new(first: &Event, time: Time) -> Attempt {
        Attempt {
            id: first.id.clone().unwrap_or_else(|| Id::of_first(first)),
            name: first.name.clone(),
            has_file: false,
            logged_names: vec![first.name.clone()],
            is_replaced: false,
            problem: None,
            started_for: None,
            approach: None,
            began: time,
            last_event: time,
            first_pass: None,
            clock_at_start: first.time,
            clock_at_pass: None,
            is_misdated: false,
            submissions: Vec::new(),
            current: 0,
            current_since: time,
            hints: HashMap::new(),
            note: String::new(),
        }
    }

    fn add(&mut self, Event { time: clock, name, problem, kind, .. }: Event, time: Time) {
        self.is_replaced = matches!(kind, EventKind::Replaced);
        if self.is_replaced {
            return;
        }
        if name != self.logged_name() {
            self.logged_names.push(name);
        }
        self.last_event = self.last_event.max(time);
        self.problem = self.problem.or(problem);
        match kind {
            EventKind::Started { approach } => {
                self.started_for = problem;
                self.approach = approach.and_then(|id| id.parse().ok());
            }
            EventKind::Hinted { hints, about } => {
                self.hints.insert(about.clone(), hints.max(self.hints_about(&about)));
            }
            EventKind::Judged(judged) => {
                if self.first_pass.is_none() {
                    self.problem = problem.or(self.problem);
                }
                self.add_verdict(judged, time, clock);
            }
            EventKind::Renamed | EventKind::Replaced => {}
        }
    }

    fn add_verdict(&mut self, judged: Judged, time: Time, clock: Time) {
        let known = self.submissions.iter().position(|old| *old.source() == judged.source);
        if known != Some(self.current) {
            (self.current, self.current_since) = (known.unwrap_or(self.submissions.len()), time);
        }
        if known.is_none() {
            self.submissions.push(Submission { time, judged: Vec::new() });
            self.is_misdated = clock != time;
        }
        if judged.is_pass() && self.first_pass.is_none_or(|first| time < first) {
            (self.first_pass, self.clock_at_pass) = (Some(time), Some(clock));
        }
        self.note.clone_from(&judged.note);
        self.submissions[self.current].judged.push(judged);
    }

    /// Something that happens to it now.
    pub fn event(&self, kind: EventKind) -> Event {
        let name = if self.has_file { &self.name } else { self.logged_name() };
        Event::now(self.id.clone(), name, self.problem, kind)
    }

    /// Whether the log has this verdict already, as the latest, and with the same note.
    pub fn knows(&self, new: &Judged) -> bool {
        self.current().is_some_and(|current| {
            let has_note = current.last().note == new.note;
            *current.source() == new.source && has_note && current.has_had(new)
        })
    }

    pub fn logged_name(&self) -> &str {
        &self.logged_names[self.logged_names.len() - 1]
    }

    pub fn is_or_was_named(&self, name: &str) -> bool {
        self.name == name || self.logged_names.iter().any(|logged| logged == name)
    }

    pub fn approach(&self) -> Option<Approach> {
        self.approach.filter(|approach| Some(approach.problem) == self.problem)
    }

    pub fn current(&self) -> Option<&Submission> {
        self.submissions.get(self.current)
    }

    /// The earliest submission. After a merge that need not be the first in the log.
    pub fn first(&self) -> Option<&Submission> {
        self.submissions.iter().min_by_key(|submission| submission.time)
    }

    /// The submissions that review counts. Code that does not compile is still being written.
    pub fn compiled(&self) -> impl Iterator<Item = &Submission> {
        self.submissions.iter().filter(|submission| submission.compiled())
    }

    pub fn first_compiled(&self) -> Option<&Submission> {
        self.compiled().min_by_key(|submission| submission.time)
    }

    pub fn last_compiled_at(&self) -> Option<Time> {
        self.compiled().map(|submission| submission.time).max()
    }

    /// When it last had new code. A new verdict on old code, as after a new case, is no practice.
    pub fn last_practised(&self) -> Time {
        self.submissions.iter().map(|submission| submission.time).max().unwrap_or(self.began)
    }

    /// From `kata start` to the first pass, if that was one sitting.
    pub fn minutes(&self) -> Option<f64> {
        let taken = self.clock_at_pass? - self.clock_at_start;
        let is_timed = self.started_for.is_some() && self.started_for == self.problem;
        (is_timed && (TimeDelta::zero()..=LONGEST_SITTING).contains(&taken))
            .then(|| taken.num_seconds() as f64 / 60.0)
    }

    /// Whether its first submission that compiled passed, with no hint before it.
    pub fn is_clean(&self) -> bool {
        self.first_compiled().is_some_and(|first| first.passed() && first.judged[0].hints == 0)
    }

    pub fn verdicts(&self) -> impl Iterator<Item = &Judged> {
        self.submissions.iter().flat_map(|submission| &submission.judged)
    }

    /// Its verdicts under `--hard`.
    pub fn hard_verdicts(&self) -> impl Iterator<Item = &Judged> {
        self.verdicts().filter(|judged| judged.hard == Some(true))
    }

    pub fn passed_hard(&self) -> bool {
        self.hard_verdicts().any(Judged::is_pass)
    }

    /// The cause of its first failure, or the verdict if no cause was found.
    pub fn first_mistake(&self) -> Option<String> {
        let failure = self.submissions.iter().find_map(Submission::failure)?;
        Some(failure.cause.map_or(failure.verdict.to_string(), |cause| cause.to_string()))
    }

    pub fn hints(&self) -> usize {
        self.hints.values().fold(0, |sum, &hints| sum.saturating_add(hints))
    }

    pub fn hints_about(&self, topic: &Topic) -> usize {
        self.hints.get(topic).copied().unwrap_or(0)
    }
}

/// The time of each event. One that is dated in the future comes from a clock that has since been
/// corrected. It was written before the next line that is not, so it takes that line's time.
fn credible_times(events: &[Event]) -> Vec<Time> {
    let now = Local::now().fixed_offset();
    let mut times = Vec::from_iter(events.iter().map(|event| event.time));
    let mut next = now;
    for time in times.iter_mut().rev() {
        if *time > now {
            *time = next;
        }
        next = *time;
    }
    times
}

pub fn best_minutes<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Option<f64> {
    attempts.into_iter().filter_map(Attempt::minutes).reduce(f64::min)
}
