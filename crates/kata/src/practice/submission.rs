//! One version of an attempt's code, and its verdicts.

use super::event::{Judged, TextHash, Time};
use crate::explain::diagnosis::Cause;
use crate::judge::Verdict;

pub struct Submission {
    pub time: Time,
    /// There is at least one, and all have the same `source`.
    pub judged: Vec<Judged>,
}

impl Submission {
    pub fn source(&self) -> &TextHash {
        &self.judged[0].source
    }

    pub fn last(&self) -> &Judged {
        &self.judged[self.judged.len() - 1]
    }

    pub fn passed(&self) -> bool {
        self.judged.iter().any(Judged::is_pass)
    }

    pub fn compiled(&self) -> bool {
        self.judged.iter().any(|judged| judged.verdict != Verdict::CompileError)
    }

    /// The latest verdict that counts, or just the latest if none does.
    pub fn standing(&self) -> &Judged {
        self.judged.iter().rfind(|judged| self.counts(judged)).unwrap_or(self.last())
    }

    fn counts(&self, judged: &Judged) -> bool {
        let timed_out = judged.verdict == Verdict::TimeLimitExceeded;
        // Under the learner's own `--time-limit`, a pass or a time-out may be that limit's doing.
        if judged.time_limit.is_some() && (timed_out || judged.verdict == Verdict::Accepted) {
            return false;
        }
        // Format 1 does not say whether `--hard` was on, so there a time-out is taken to mean so.
        let was_hard = judged.hard.unwrap_or(timed_out);
        // Failing the hard boards does not undo a pass of the usual ones.
        !(was_hard && !judged.is_pass() && self.passed())
    }

    /// How it failed, unless it ever passed.
    pub fn failure(&self) -> Option<&Judged> {
        let mut failures = self.judged.iter().filter(|judged| judged.verdict != Verdict::Accepted);
        let diagnosed = failures.clone().find(|judged| judged.cause.is_some());
        diagnosed.or(failures.next()).filter(|_| !self.passed())
    }

    pub fn cause(&self) -> Option<Cause> {
        self.failure()?.cause
    }

    /// Whether this was its verdict the last time that it was judged with these settings.
    pub fn has_had(&self, new: &Judged) -> bool {
        let settings = |judged: &Judged| (judged.hard.unwrap_or(false), judged.time_limit);
        let last = self.judged.iter().rfind(|old| settings(old) == settings(new));
        last.is_some_and(|last| last.verdict == new.verdict)
    }
}
