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

    /// The latest verdict that counts. Failing under `--hard` does not undo a pass, and format 1
    /// does not say when that was on, so there a later time-out is taken for it. What hangs on a
    /// `--time-limit` counts only if there is nothing else.
    pub fn standing(&self) -> &Judged {
        let counts = |judged: &&Judged| {
            let is_slow = judged.verdict == Verdict::TimeLimitExceeded;
            let hangs_on_limit = is_slow || judged.verdict == Verdict::Accepted;
            let failed_hard = judged.hard.unwrap_or(is_slow) && !judged.is_pass();
            !(hangs_on_limit && judged.time_limit.is_some() || failed_hard && self.passed())
        };
        self.judged.iter().rfind(counts).unwrap_or(self.last())
    }

    /// How it failed, unless it ever passed.
    pub fn failure(&self) -> Option<&Judged> {
        let mut failures = self.judged.iter().filter(|it| it.verdict != Verdict::Accepted);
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
