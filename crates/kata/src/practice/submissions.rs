//! Records verdicts and hints, and keeps the text of each submission in `submissions/`.

use std::cell::LazyCell;
use std::fs;
use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_64;

use super::course::{Course, courses};
use super::log::{Event, Judged, Kind};
use super::{Practice, files};
use crate::explain::report::Report;
use crate::paste::code::Code;
use crate::paste::note::note;
use crate::paste::{Origin, Solution};
use crate::problem::Problem;
use crate::text::shown;
use anyhow::{Context, Result};

impl Practice {
    /// Logs the verdict if it is a new one, for an attempt of this folder that has been started.
    pub fn record(&self, solution: &Solution, report: &Report) -> Result<()> {
        let Origin::Attempt { name, .. } = &solution.origin else { return Ok(()) };
        if solution.is_blank() || solution.is_empty() {
            return Ok(());
        }
        self.log(name, report.problem, |earlier| {
            let course = latest(earlier);
            let known =
                course.as_ref().and_then(|course| self.submission_of(course, &solution.source));
            let source = match (&course, known) {
                (Some(course), Some(index)) => course.submissions[index].source().into(),
                _ => hash(&solution.source),
            };
            self.keep(&source, &solution.source)?;
            let judged = Judged {
                source,
                verdict: report.verdict(),
                note: note(&solution.source),
                hard: Some(report.hard),
                cause: report.outcome.cause(),
                hints: course.as_ref().map_or(0, |course| course.hints),
            };
            let is_news = course
                .is_none_or(|course| known != Some(course.current) || is_news(&course, &judged));
            Ok(is_news.then_some(Kind::Judged(judged)))
        })
    }

    /// Which of the attempt's submissions has the same code as this text.
    pub(super) fn submission_of(&self, course: &Course, text: &str) -> Option<usize> {
        let (submissions, hash) = (&course.submissions, hash(text));
        submissions.iter().position(|old| old.source() == hash).or_else(|| {
            let code = LazyCell::new(|| Code::of(text));
            let kept = |source| Solution::from_file(&self.submission_path(source)).ok();
            submissions.iter().rposition(|old| {
                kept(old.source()).is_some_and(|old| Code::of(&old.source) == *code)
            })
        })
    }

    /// The attempt's submission with this number, from 1.
    pub(super) fn submission(&self, name: &str, number: usize) -> Result<Solution> {
        let courses = courses(self.events()?.0);
        let course =
            courses.iter().rfind(|course| course.name == name && !course.submissions.is_empty());
        let submissions = course.map_or(&[][..], |course| &course.submissions);
        let id = format!("{name}@{number}");
        let Some(submission) = number.checked_sub(1).and_then(|index| submissions.get(index))
        else {
            anyhow::bail!(
                "there is no {id}: that attempt has {}",
                crate::text::count(submissions.len(), "submission")
            );
        };
        let path = self.submission_path(submission.source());
        if !path.exists() {
            anyhow::bail!(
                "the text of {id} is not in `submissions`; a log in format 1 kept only its verdict"
            );
        }
        Ok(Solution {
            origin: Origin::Submission { attempt: name.into(), number },
            source: Solution::from_file(&path)?.source,
            meant_for: course.and_then(|c| c.problem),
        })
    }

    /// Notes that the learner has seen hints while on this attempt, and gives how many: `hints`, or
    /// else one more than before.
    pub(super) fn record_hints(
        &self,
        attempt: &str,
        problem: Problem,
        hints: Option<usize>,
    ) -> Result<usize> {
        let mut seen = 0;
        self.log(attempt, Some(problem), |earlier| {
            let before = latest(earlier).map_or(0, |course| course.hints);
            seen = hints.unwrap_or(before + 1).min(problem.spec().hints.len());
            Ok((seen > before).then_some(Kind::Hinted { hints: seen }))
        })?;
        Ok(seen)
    }

    fn keep(&self, source: &str, text: &str) -> Result<()> {
        let (folder, path) = (self.folder.join("submissions"), self.submission_path(source));
        if path.exists() {
            return Ok(());
        }
        fs::create_dir_all(&folder)
            .and_then(|()| files::replace(&path, text))
            .with_context(|| shown(&path))
    }

    fn submission_path(&self, source: &str) -> PathBuf {
        let name: String = source.chars().filter(char::is_ascii_hexdigit).collect();
        self.folder.join("submissions").join(format!("{name}.rs"))
    }
}

fn hash(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

/// The attempt that has the name now, given all the events of that name.
fn latest(events: Vec<Event>) -> Option<Course> {
    courses(events).into_iter().find(|course| !course.is_replaced)
}

/// Whether a verdict on the current submission says something that the log does not.
fn is_news(course: &Course, new: &Judged) -> bool {
    let is_like = |old: &&Judged| old.hard.unwrap_or(false) == new.hard.unwrap_or(false);
    let last = course.current().and_then(|current| current.judged.iter().rfind(is_like));
    course.note != new.note || last.is_none_or(|last| last.verdict != new.verdict)
}
