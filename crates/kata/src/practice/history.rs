//! The practice so far: the attempts in the log, each with the file that it has now.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::slice;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};

use super::attempt::{Attempt, best_minutes};
use super::event::{Event, EventKind, TextHash, Topic};
use super::file::AttemptFile;
use super::log::Events;
use super::note::note;
use super::pairing::pair;
use super::submission::Submission;
use super::texts::Texts;
use crate::paste::{Origin, Solution};
use crate::problem::{Approach, Problem};
use crate::text::count;

pub struct History {
    /// Oldest first, and deleted ones too.
    pub attempts: Vec<Attempt>,
    /// A file that the learner made has no attempt until it is judged.
    pub files: Vec<AttemptFile>,
    /// One for each line of the log that could not be read.
    pub warnings: Vec<String>,
    pub(super) texts: Texts,
}

/// How long an accepted attempt took to write, and the best of those before it.
#[derive(Default)]
pub struct Minutes {
    pub own: Option<f64>,
    /// Among those at the same approach, if it has one.
    pub best_before: Option<f64>,
}

impl History {
    pub(super) fn new(log: Events, mut files: Vec<AttemptFile>, texts: Texts) -> History {
        let mut attempts = Attempt::all(log.events);
        let read = |file: &AttemptFile| file.read().unwrap_or_else(|_| file.holding(String::new()));
        let solutions: Vec<Solution> = files.iter().map(read).collect();
        let paired = pair(&attempts, &solutions, &texts);
        for (attempt, index) in attempts.iter_mut().zip(paired) {
            let Some(index) = index else { continue };
            let (file, solution) = (&mut files[index], &solutions[index]);
            (attempt.name, attempt.has_file) = (file.name.clone(), true);
            attempt.note = note(&solution.source);
            file.meant_for = attempt.started_for.or(file.meant_for);
        }
        name_the_deleted(&mut attempts, &files);
        History { attempts, files, warnings: log.warnings, texts }
    }

    /// The files, the last edited first. Only a change to the code counts as an edit.
    pub fn files_by_edit(&self) -> Vec<AttemptFile> {
        let mut files = self.files.clone();
        for attempt in self.attempts.iter().filter(|attempt| attempt.has_file) {
            // A file that still has the logged code was last edited when that was first judged.
            let logged = SystemTime::from(attempt.current_since);
            let file =
                files.iter_mut().find(|file| file.name == attempt.name && file.edited > logged);
            if let Some(file) = file.filter(|file| is_as_logged(attempt, file, &self.texts)) {
                file.edited = logged;
            }
        }
        files.sort_by_key(|file| Reverse((file.edited, file.name.clone())));
        files
    }

    /// What has become of the files since the log was last written.
    pub(super) fn moves(&self) -> Vec<Event> {
        let has_moved = |attempt: &Attempt| {
            let logged = attempt.logged_name();
            let kind = match attempt.has_file {
                true if attempt.is_replaced || attempt.name != logged => EventKind::Renamed,
                false if !attempt.is_replaced && self.is_file(logged) => EventKind::Replaced,
                _ => return None,
            };
            Some(attempt.event(kind))
        };
        self.attempts.iter().filter_map(has_moved).collect()
    }

    fn is_file(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.name == name)
    }

    pub fn at(&self, problem: Problem) -> impl DoubleEndedIterator<Item = &Attempt> + Clone {
        self.attempts.iter().filter(move |attempt| attempt.problem == Some(problem))
    }

    pub fn best_minutes(&self, problem: Problem) -> Option<f64> {
        best_minutes(self.at(problem))
    }

    /// The attempt that the solution is the file of, or a submission of.
    pub fn attempt_of(&self, solution: &Solution) -> Option<&Attempt> {
        let name = solution.attempt_name()?;
        let named = self.attempts.iter().find(|attempt| attempt.name == name);
        // The file may have been renamed since it was read.
        let renamed = || self.attempts.iter().rfind(|attempt| attempt.logged_name() == name);
        named.or_else(|| renamed().filter(|_| !self.is_file(name)))
    }

    /// The submission that has the solution's code.
    pub fn submission_of(&self, solution: &Solution) -> Option<&Submission> {
        self.texts.find(&self.attempt_of(solution)?.submissions, solution)
    }

    pub fn hints_about(&self, solution: &Solution, topic: &Topic) -> usize {
        self.attempt_of(solution).map_or(0, |attempt| attempt.hints_about(topic))
    }

    /// Each version of the code has a repair of its own.
    pub fn repair_topic(&self, solution: &Solution) -> Topic {
        let submitted = self.submission_of(solution).map(|submission| submission.source().clone());
        Topic::Repair(submitted.unwrap_or_else(|| TextHash::of(&solution.source)))
    }

    /// `NAME@N`. A name that an attempt once had will do, if the present owner has no submission.
    pub fn submission(&self, name: &str, number: usize) -> Result<Solution> {
        let namesakes = self.attempts.iter().filter(|attempt| attempt.is_or_was_named(name));
        let attempt = namesakes
            .max_by_key(|namesake| (!namesake.submissions.is_empty(), namesake.name == name));
        let submissions = attempt.map_or(&[][..], |attempt| &attempt.submissions);
        let (Some(attempt), Some(submission)) = (attempt, submissions.get(number.wrapping_sub(1)))
        else {
            let submissions = count(submissions.len(), "submission");
            bail!("there is no {name}@{number}: that attempt has {submissions}");
        };
        let source = self.texts.of(submission).with_context(|| {
            format!(
                "the text of {name}@{number} is not in `submissions`; \
                 a log in format 1 kept only its verdict"
            )
        })?;
        let origin = Origin::Submission { attempt: attempt.name.clone(), number };
        Ok(Solution { origin, source, meant_for: attempt.problem })
    }

    /// The problem of a solution, which the log may know even while it does not parse.
    pub fn problem_of(&self, solution: &Solution) -> Option<Problem> {
        solution.problem().or_else(|| self.attempt_of(solution)?.problem)
    }

    pub fn minutes(&self, solution: &Solution) -> Minutes {
        let Some(own) = self.attempt_of(solution).filter(|_| solution.path().is_some()) else {
            return Minutes::default();
        };
        let others = self.attempts.iter().filter(|other| other.problem == own.problem);
        let earlier = others.filter(|other| other.first_pass < own.first_pass);
        let alike =
            earlier.filter(|other| own.approach().is_none() || other.approach() == own.approach());
        Minutes { own: own.minutes(), best_before: best_minutes(alike) }
    }

    /// What to set a solution beside: its approach, or else the last accepted attempt before it,
    /// or else the approach to learn first.
    pub fn counterpart(&self, solution: &Solution) -> Option<Solution> {
        let (problem, own) = (self.problem_of(solution)?, self.attempt_of(solution));
        if let Some(approach) = own.and_then(Attempt::approach) {
            return Some(approach.into());
        }
        let before = self.at(problem).filter(|other| own.is_none_or(|own| other.began < own.began));
        let accepted = before.rev().find_map(|attempt| self.as_accepted(attempt));
        Some(accepted.unwrap_or_else(|| Approach::baseline(problem).into()))
    }

    /// The attempt's file if that has passed, or else its last submission that did.
    fn as_accepted(&self, attempt: &Attempt) -> Option<Solution> {
        let last = attempt.submissions.iter().rposition(Submission::passed)?;
        let file = self.files.iter().find(|file| file.name == attempt.name);
        let has_passed = |file: &Solution| {
            self.texts.find(&attempt.submissions, file).is_some_and(Submission::passed)
        };
        let file = file.and_then(|file| file.read().ok()).filter(has_passed);
        file.or_else(|| self.submission(&attempt.name, last + 1).ok())
    }
}

fn is_as_logged(attempt: &Attempt, file: &AttemptFile, texts: &Texts) -> bool {
    let Ok(file) = &file.read() else { return true };
    file.is_empty()
        || match attempt.current() {
            Some(current) => texts.find(slice::from_ref(current), file).is_some(),
            None => file.is_blank(),
        }
}

/// An attempt without a file keeps its name. If a file or a later attempt has that name too, the
/// first `monday` becomes `monday.1`, and so on.
fn name_the_deleted(attempts: &mut [Attempt], files: &[AttemptFile]) {
    let mut taken: HashSet<String> = files.iter().map(|file| file.name.clone()).collect();
    for index in (0..attempts.len()).rev() {
        if attempts[index].has_file {
            continue;
        }
        let name = attempts[index].logged_name().to_owned();
        let earlier = attempts[..index].iter().filter(|other| other.logged_name() == name).count();
        let numbered = (earlier + 1..).map(|number| format!("{name}.{number}"));
        let free =
            [name.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone()));
        attempts[index].name = free.expect("there is always another number");
    }
}
