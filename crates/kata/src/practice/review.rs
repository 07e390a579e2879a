//! What to practise next, and when. It is a view of the history.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};

use super::attempt::{Attempt, LONGEST_SITTING, best_minutes};
use super::event::Time;
use super::fix::Fix;
use super::history::History;
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::{Approach, Problem};

/// Mistakes and times come from this many of the latest attempts.
const RECENT: usize = 5;
const LONGEST_GAP: u64 = 64;

/// The state of practice on one problem.
pub struct Review<'a> {
    pub problem: Problem,
    /// The attempts that have a submission, the last practised last.
    tried: Vec<&'a Attempt>,
    history: &'a History,
}

/// One approach on the ladder.
pub struct Rung {
    pub approach: Approach,
    pub due: Option<NaiveDate>,
    pub best_minutes: Option<f64>,
}

/// A cause, and how often it came back.
pub struct Mistake<'a> {
    pub cause: Cause,
    /// In how many of the recent attempts it occurred.
    pub attempts: usize,
    /// The latest of them, and the number of its last submission with this cause.
    pub latest: &'a Attempt,
    pub number: usize,
    pub was_hard: bool,
    /// The smallest fix, for a mistake that has come back.
    pub fix: Option<Fix>,
}

pub enum Step<'a> {
    StartFirst,
    Write(&'a Attempt),
    Mend(&'a Attempt),
    PassInTime(&'a Attempt),
    /// Start again what this attempt was at, since it never passed, or did not pass cleanly.
    Pass(&'a Attempt),
    PassCleanly(&'a Attempt),
    PassHard(&'a Attempt),
    StartForHard,
    Learn(Approach),
    Repeat(Approach),
}

impl<'a> Review<'a> {
    pub fn of(history: &'a History, problem: Problem) -> Review<'a> {
        let mut tried = Vec::from_iter(history.at(problem).filter(|it| !it.submissions.is_empty()));
        tried.sort_by_key(|attempt| attempt.last_practised());
        Review { problem, tried, history }
    }

    /// An attempt at any approach is practice of the problem.
    pub fn due(&self) -> Option<NaiveDate> {
        due(&self.tried)
    }

    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |approach| {
            let tried = self.tried_at(approach);
            Rung { approach, due: due(&tried), best_minutes: best_minutes(tried) }
        };
        Approach::all(self.problem).into_iter().map(rung).collect()
    }

    fn tried_at(&self, approach: Approach) -> Vec<&'a Attempt> {
        self.tried.iter().copied().filter(|attempt| attempt.approach() == Some(approach)).collect()
    }

    pub fn recent(&self) -> &[&'a Attempt] {
        &self.tried[self.tried.len().saturating_sub(RECENT)..]
    }

    /// The times of the latest attempts that have one, oldest first.
    pub fn minutes(&self) -> Vec<f64> {
        let mut minutes = Vec::from_iter(self.tried.iter().filter_map(|attempt| attempt.minutes()));
        minutes.split_off(minutes.len().saturating_sub(RECENT))
    }

    /// The attempts that have a note, newest first.
    pub fn noted(&self) -> impl Iterator<Item = &'a Attempt> {
        self.history.at(self.problem).rev().filter(|attempt| !attempt.note.is_empty())
    }

    /// The causes in the recent attempts, commonest first.
    pub fn mistakes(&self) -> Vec<Mistake<'a>> {
        let submissions = self.recent().iter().flat_map(|attempt| &attempt.submissions);
        let causes = BTreeSet::from_iter(submissions.filter_map(|submission| submission.cause()));
        let mut mistakes = Vec::from_iter(causes.into_iter().filter_map(|it| self.mistake(it)));
        mistakes.sort_by_key(|mistake| Reverse(mistake.attempts));
        mistakes
    }

    fn mistake(&self, cause: Cause) -> Option<Mistake<'a>> {
        let last_in =
            |it: &Attempt| it.submissions.iter().rposition(|it| it.cause() == Some(cause));
        let with_it = self.recent().iter().rev().filter(|attempt| last_in(attempt).is_some());
        let (attempts, latest) = (with_it.clone().count(), *with_it.clone().next()?);
        let index = last_in(latest)?;
        let repeated = with_it.filter(|_| attempts > 1);
        let fixes = repeated.filter_map(|attempt| Fix::of(cause, attempt, &self.history.texts));
        Some(Mistake {
            cause,
            attempts,
            latest,
            number: index + 1,
            was_hard: latest.submissions[index].failure()?.hard == Some(true),
            fix: fixes.min_by_key(|fix| fix.changed_lines),
        })
    }

    /// Unfinished work comes first, and then an approach that is due. After that the step climbs:
    /// Accepted, a clean pass, `--hard`, and another approach.
    pub fn step(&self, today: NaiveDate) -> Step<'a> {
        if let Some(step) = self.unfinished() {
            return step;
        }
        let Some(&last) = self.tried.last() else { return Step::StartFirst };
        // A search in row order cannot pass `--hard`, so an attempt at an approach is not asked to.
        let lacks_hard = self.problem == Problem::SudokuSolver
            && last.approach().is_none()
            && last.hard_verdicts().next().is_none()
            && !self.tried.iter().any(|attempt| attempt.passed_hard());
        match (self.first_due(), self.next_lesson()) {
            (Some((due, approach)), _) if due <= today => Step::Repeat(approach),
            _ if last.first_pass.is_none() => Step::Pass(last),
            _ if !last.is_clean() => Step::PassCleanly(last),
            _ if lacks_hard && last.has_file => Step::PassHard(last),
            _ if lacks_hard => Step::StartForHard,
            (_, Some(lesson)) => Step::Learn(lesson),
            (first, None) => first.map_or(Step::StartFirst, |(_, approach)| Step::Repeat(approach)),
        }
    }

    /// What is left to do in the latest attempt, leaving aside blank ones that were deleted.
    fn unfinished(&self) -> Option<Step<'a>> {
        let last = self.latest().filter(|last| last.has_file)?;
        match last.current().map(|current| current.standing()) {
            None => Some(Step::Write(last)),
            Some(judged) if judged.is_pass() => None,
            Some(judged) if judged.verdict == Verdict::Accepted => Some(Step::PassInTime(last)),
            Some(_) => Some(Step::Mend(last)),
        }
    }

    fn latest(&self) -> Option<&'a Attempt> {
        let attempts = self.history.at(self.problem);
        let kept = attempts.filter(|attempt| attempt.has_file || !attempt.submissions.is_empty());
        kept.max_by_key(|attempt| attempt.last_practised())
    }

    fn first_due(&self) -> Option<(NaiveDate, Approach)> {
        let dates = self.ladder().into_iter().filter_map(|rung| Some((rung.due?, rung.approach)));
        dates.min_by_key(|(due, _)| *due)
    }

    /// The first approach above the baseline that has not passed. Then come those below it, and
    /// last the references.
    fn next_lesson(&self) -> Option<Approach> {
        let mut ladder = Approach::all(self.problem);
        let baseline = ladder.iter().position(|&it| it == Approach::baseline(self.problem))?;
        ladder.rotate_left(baseline + 1);
        ladder.sort_by_key(Approach::is_reference);
        ladder.into_iter().find(|&it| self.tried_at(it).iter().all(|it| it.first_pass.is_none()))
    }

    /// The problem whose step is least in this order comes first: the latest unfinished work, then
    /// what is due soonest, and last a problem that has not been practised.
    pub fn urgency(&self) -> impl Ord + use<> {
        let unfinished = self.unfinished().and(self.latest()).map(Attempt::last_practised);
        let dates = self.due().into_iter().chain(self.first_due().map(|(due, _)| due));
        let practised = self.latest().map(Attempt::last_practised);
        (Reverse(unfinished), dates.min().unwrap_or(NaiveDate::MAX), Reverse(practised))
    }
}

/// A clean attempt doubles the gap, from 2 days up to 64, but only once in a day or a sitting.
/// A copy does not. Any other attempt makes it one day.
fn due(tried: &[&Attempt]) -> Option<NaiveDate> {
    let (mut gap, mut doubled) = (1, None::<Time>);
    for attempt in tried {
        let time = attempt.first()?.time;
        let is_later = |last: Time| {
            time.date_naive() != last.date_naive() && (time - last).abs() > LONGEST_SITTING
        };
        if !attempt.is_clean() {
            (gap, doubled) = (1, None);
        } else if !attempt.is_copy && doubled.is_none_or(is_later) {
            (gap, doubled) = (LONGEST_GAP.min(2 * gap), Some(time));
        }
    }
    tried.last()?.last_practised().date_naive().checked_add_days(Days::new(gap))
}
