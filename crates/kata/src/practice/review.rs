//! What to practise next, and when. It is a view of the history.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use chrono::{Days, NaiveDate};

use super::attempt::{Attempt, LONGEST_SITTING, best_minutes};
use super::copies;
use super::event::{Id, Time};
use super::fix::Fix;
use super::history::History;
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;
use crate::problem::{Approach, Problem};

/// Mistakes and times come from this many of the latest attempts.
const RECENT_ATTEMPTS: usize = 5;
const LONGEST_GAP_IN_DAYS: u64 = 64;

/// The state of practice on one problem.
pub struct Review<'a> {
    pub problem: Problem,
    /// The attempts with a submission that compiled, the last practised last.
    tried: Vec<&'a Attempt>,
    copies: HashSet<Id>,
    history: &'a History,
}

/// One approach on the ladder.
pub struct Rung {
    pub approach: Approach,
    pub due: Option<NaiveDate>,
    pub best_minutes: Option<f64>,
}

/// A cause, and how often it came back.
pub struct RecentCause<'a> {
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

/// The problem with the greatest comes first: the one with the latest unfinished work, or else the
/// one that is due soonest, or else the one practised last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Urgency {
    unfinished_since: Option<Time>,
    due: Option<Reverse<NaiveDate>>,
    practised: Option<Time>,
}

/// What to do next. `review` and the Accepted report both say this.
pub enum NextStep<'a> {
    StartFirst,
    Write(&'a Attempt),
    Mend(&'a Attempt),
    PassInTime(&'a Attempt),
    /// Start again what this attempt was at, since it never passed.
    Pass(&'a Attempt),
    /// The same, since it did not pass cleanly.
    PassCleanly(&'a Attempt),
    PassHard(&'a Attempt),
    StartForHard,
    Learn(Approach),
    Repeat(Approach),
}

impl<'a> Review<'a> {
    pub fn of(history: &'a History, problem: Problem) -> Review<'a> {
        let mut tried = Vec::from_iter(history.at(problem));
        let copies = copies::among(&tried, &history.texts);
        tried.retain(|attempt| attempt.first_compiled().is_some());
        tried.sort_by_key(|attempt| attempt.last_compiled_at());
        Review { problem, tried, copies, history }
    }

    /// An attempt at any approach is practice of the problem.
    pub fn due(&self) -> Option<NaiveDate> {
        self.due_after(&self.tried)
    }

    /// A clean attempt doubles the gap, from 2 days up to 64, but only once in a day or a sitting.
    /// A copy does not. Any other attempt makes it one day.
    fn due_after(&self, tried: &[&Attempt]) -> Option<NaiveDate> {
        let (mut gap, mut doubled) = (1, None::<Time>);
        for attempt in tried {
            let time = attempt.first_compiled()?.time;
            let is_later = |last: Time| {
                time.date_naive() != last.date_naive() && (time - last).abs() > LONGEST_SITTING
            };
            if !attempt.is_clean() {
                (gap, doubled) = (1, None);
            } else if !self.is_copy(attempt) && doubled.is_none_or(is_later) {
                (gap, doubled) = (LONGEST_GAP_IN_DAYS.min(2 * gap), Some(time));
            }
        }
        let last = tried.last()?;
        // Nobody knows how long ago a misdated attempt was, so it is due at once.
        let gap = if last.is_misdated { 0 } else { gap };
        last.last_compiled_at()?.date_naive().checked_add_days(Days::new(gap))
    }

    fn is_copy(&self, attempt: &Attempt) -> bool {
        self.copies.contains(&attempt.id)
    }

    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |approach| {
            let tried = self.tried_at(approach);
            Rung { approach, due: self.due_after(&tried), best_minutes: best_minutes(tried) }
        };
        Approach::all(self.problem).into_iter().map(rung).collect()
    }

    fn tried_at(&self, approach: Approach) -> Vec<&'a Attempt> {
        self.tried.iter().copied().filter(|attempt| attempt.approach() == Some(approach)).collect()
    }

    pub fn recent(&self) -> &[&'a Attempt] {
        &self.tried[self.tried.len().saturating_sub(RECENT_ATTEMPTS)..]
    }

    /// The times of the latest attempts that have one, oldest first.
    pub fn minutes(&self) -> Vec<f64> {
        let mut minutes = Vec::from_iter(self.tried.iter().filter_map(|attempt| attempt.minutes()));
        minutes.split_off(minutes.len().saturating_sub(RECENT_ATTEMPTS))
    }

    /// The attempts that have a note, newest first.
    pub fn noted(&self) -> impl Iterator<Item = &'a Attempt> {
        self.history.at(self.problem).rev().filter(|attempt| !attempt.note.is_empty())
    }

    /// The causes in the recent attempts, commonest first.
    pub fn mistakes(&self) -> Vec<RecentCause<'a>> {
        let submissions = self.recent().iter().flat_map(|attempt| &attempt.submissions);
        let causes = BTreeSet::from_iter(submissions.filter_map(|submission| submission.cause()));
        let mut mistakes =
            Vec::from_iter(causes.into_iter().filter_map(|cause| self.mistake(cause)));
        mistakes.sort_by_key(|mistake| Reverse(mistake.attempts));
        mistakes
    }

    fn mistake(&self, cause: Cause) -> Option<RecentCause<'a>> {
        let last_in = |attempt: &Attempt| {
            attempt.submissions.iter().rposition(|submission| submission.cause() == Some(cause))
        };
        let mut affected = self.recent().to_vec();
        affected.retain(|attempt| last_in(attempt).is_some());
        let (attempts, latest) = (affected.len(), *affected.last()?);
        let index = last_in(latest)?;
        let repeated = affected.iter().rev().filter(|_| attempts > 1);
        let fixes = repeated.filter_map(|attempt| Fix::of(cause, attempt, &self.history.texts));
        Some(RecentCause {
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
    pub fn next_step(&self, today: NaiveDate) -> NextStep<'a> {
        if let Some(step) = self.unfinished() {
            return step;
        }
        let Some(&last) = self.tried.last() else { return NextStep::StartFirst };
        // That a copy passes at once says nothing of what the learner can write from memory.
        let is_telling = |attempt: &&Attempt| !(self.is_copy(attempt) && attempt.is_clean());
        let telling = self.tried.iter().copied().rfind(is_telling).unwrap_or(last);
        // A search in row order cannot pass `--hard`, so an attempt at an approach is not asked to.
        let lacks_hard = self.problem == Problem::SudokuSolver
            && telling.approach().is_none()
            && last.hard_verdicts().next().is_none()
            && !self.tried.iter().any(|attempt| attempt.passed_hard());
        match (self.first_due(), self.next_lesson()) {
            (Some((due, approach)), _) if due <= today => NextStep::Repeat(approach),
            _ if last.first_pass.is_none() => NextStep::Pass(last),
            _ if !telling.is_clean() => NextStep::PassCleanly(telling),
            _ if lacks_hard && last.has_file => NextStep::PassHard(last),
            _ if lacks_hard => NextStep::StartForHard,
            (_, Some(lesson)) => NextStep::Learn(lesson),
            (first, None) => {
                first.map_or(NextStep::StartFirst, |(_, approach)| NextStep::Repeat(approach))
            }
        }
    }

    /// What is left to do in the latest attempt, leaving aside blank ones that were deleted.
    fn unfinished(&self) -> Option<NextStep<'a>> {
        let last = self.latest().filter(|last| last.has_file)?;
        match last.current().map(|current| current.standing()) {
            None => Some(NextStep::Write(last)),
            Some(judged) if judged.is_pass() => None,
            Some(judged) if judged.verdict == Verdict::Accepted => Some(NextStep::PassInTime(last)),
            Some(_) => Some(NextStep::Mend(last)),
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
        let baseline =
            ladder.iter().position(|&approach| approach == Approach::baseline(self.problem))?;
        ladder.rotate_left(baseline + 1);
        ladder.sort_by_key(Approach::is_reference);
        let has_passed =
            |attempt: &&Attempt| attempt.first_pass.is_some() && !self.is_copy(attempt);
        ladder.into_iter().find(|&approach| !self.tried_at(approach).iter().any(has_passed))
    }

    pub fn urgency(&self) -> Urgency {
        let practised = self.latest().map(Attempt::last_practised);
        let dates = self.due().into_iter().chain(self.first_due().map(|(due, _)| due));
        Urgency {
            unfinished_since: self.unfinished().and(practised),
            due: dates.min().map(Reverse),
            practised,
        }
    }
}
