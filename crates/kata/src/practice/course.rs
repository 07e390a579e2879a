//! The course of each attempt, as the log tells it. Nothing here reads a file or a clock.

use std::collections::HashMap;

use chrono::TimeDelta;

use super::log::{Event, Judged, Kind, Time};
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::Problem;

/// An attempt that took longer than this was not one sitting, so its time says nothing.
const LONGEST_SITTING: TimeDelta = TimeDelta::hours(6);

pub(super) struct Course {
    pub name: String,
    pub problem: Option<Problem>,
    /// The time of its first event, and whether that was `kata start`.
    pub began: Time,
    pub is_timed: bool,
    /// Each version of its code, in the order in which they were first judged.
    pub submissions: Vec<Submission>,
    /// Which of them was judged last, and since when.
    pub current: usize,
    pub current_since: Time,
    pub first_accepted: Option<Time>,
    pub hints: usize,
    pub note: String,
    /// Whether its name was later started again.
    pub is_replaced: bool,
}

pub(super) struct Submission {
    pub time: Time,
    /// Its verdicts, of which there is at least one. All have the same `source`.
    pub judged: Vec<Judged>,
}

/// The attempts, oldest first. A name that is started again is another attempt.
pub(super) fn courses(events: Vec<Event>) -> Vec<Course> {
    let (mut courses, mut latest) = (Vec::<Course>::new(), HashMap::<String, usize>::new());
    for event in events {
        let known = latest.get(&event.attempt).copied();
        let index = known.filter(|_| !matches!(event.kind, Kind::Started)).unwrap_or_else(|| {
            known.into_iter().for_each(|old| courses[old].is_replaced = true);
            latest.insert(event.attempt.clone(), courses.len());
            courses.push(Course::new(&event));
            courses.len() - 1
        });
        courses[index].add(event);
    }
    // A log that git has merged holds each side's lines together.
    courses.sort_by_key(|course| course.began);
    courses
}

impl Course {
    fn new(first: &Event) -> Course {
        Course {
            name: first.attempt.clone(),
            problem: None,
            began: first.time,
            is_timed: matches!(first.kind, Kind::Started),
            submissions: Vec::new(),
            current: 0,
            current_since: first.time,
            first_accepted: None,
            hints: 0,
            note: String::new(),
            is_replaced: false,
        }
    }

    fn add(&mut self, Event { time, problem, kind, .. }: Event) {
        self.problem = self.problem.or(problem);
        match kind {
            Kind::Started => {}
            Kind::Hinted { hints } => self.hints = self.hints.max(hints),
            Kind::Judged(judged) => {
                let known = self.submissions.iter().rposition(|old| old.source() == judged.source);
                if known != Some(self.current) {
                    (self.current, self.current_since) =
                        (known.unwrap_or(self.submissions.len()), time);
                }
                if known.is_none() {
                    self.submissions.push(Submission { time, judged: Vec::new() });
                }
                if judged.verdict == Verdict::Accepted {
                    self.first_accepted.get_or_insert(time);
                }
                self.note.clone_from(&judged.note);
                self.submissions[self.current].judged.push(judged);
            }
        }
    }

    pub fn current(&self) -> Option<&Submission> {
        self.submissions.get(self.current)
    }

    /// From `kata start` to the first Accepted, if that was one sitting.
    pub fn minutes(&self) -> Option<f64> {
        let taken = self.first_accepted.filter(|_| self.is_timed)? - self.began;
        (TimeDelta::zero()..=LONGEST_SITTING)
            .contains(&taken)
            .then(|| taken.num_seconds() as f64 / 60.0)
    }

    /// Whether its first submission passed, with no hint before it.
    pub fn is_clean(&self) -> bool {
        self.submissions.first().is_some_and(|first| first.passed() && first.judged[0].hints == 0)
    }

    pub fn passed_hard(&self) -> bool {
        let mut verdicts = self.submissions.iter().flat_map(|submission| &submission.judged);
        verdicts.any(|judged| judged.hard == Some(true) && judged.verdict == Verdict::Accepted)
    }

    /// When it last had new code. A new verdict on old code, as after a new case, is no practice.
    pub fn last_submitted(&self) -> Option<Time> {
        self.submissions.iter().map(|submission| submission.time).max()
    }
}

impl Submission {
    pub fn source(&self) -> &str {
        &self.judged[0].source
    }

    pub fn passed(&self) -> bool {
        self.judged.iter().any(|judged| judged.verdict == Verdict::Accepted)
    }

    /// Its latest verdict. Failing under `--hard` does not undo a pass, and format 1 does not say
    /// when that was on, so there a later time-out is taken for it.
    pub fn verdict(&self) -> Verdict {
        let is_hard =
            |judged: &Judged| judged.hard.unwrap_or(judged.verdict == Verdict::TimeLimitExceeded);
        let counts = |judged: &&Judged| {
            judged.verdict == Verdict::Accepted || !is_hard(judged) || !self.passed()
        };
        self.judged.iter().rfind(counts).unwrap_or(&self.judged[0]).verdict
    }

    /// How it failed, unless it ever passed.
    pub fn failure(&self) -> Option<&Judged> {
        let diagnosed = self.judged.iter().find(|judged| judged.cause.is_some());
        diagnosed.or(self.judged.first()).filter(|_| !self.passed())
    }

    pub fn cause(&self) -> Option<Cause> {
        self.failure()?.cause
    }
}
