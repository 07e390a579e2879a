//! How the learner fixed a mistake, from the submissions before and after.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::attempt::Attempt;
use super::lines;
use super::submission::Submission;
use super::texts::Texts;
use crate::explain::diagnosis::Cause;

/// Where more lines than this changed, no one of them can be called the fix.
const MOST_CHANGED_LINES: usize = 6;

pub struct Fix {
    pub attempt: String,
    /// The numbers of the last submission with the mistake, and of the next that passed.
    pub failed: usize,
    pub passed: usize,
    pub changed_lines: usize,
    /// The first of those, unless there are too many.
    pub change: Option<LineChange>,
}

pub enum LineChange {
    Replaced { before: String, after: String },
    Added { above: String, line: String },
    Removed { above: String, line: String },
}

impl Fix {
    pub(super) fn of(cause: Cause, attempt: &Attempt, texts: &Texts) -> Option<Fix> {
        let submissions = &attempt.submissions;
        let last_pass = submissions.iter().rposition(Submission::passed)?;
        let failed = submissions[..last_pass]
            .iter()
            .rposition(|submission| submission.cause() == Some(cause))?;
        let passed = failed + submissions[failed..].iter().position(Submission::passed)?;
        let (old, new) = (texts.of(&submissions[failed])?, texts.of(&submissions[passed])?);
        let (bare_old, bare_new) = (lines::bare(&old), lines::bare(&new));
        let (old, new) = (lines::of_code(&old), lines::of_code(&new));

        let mut changes = capture_diff_slices(Algorithm::Patience, &bare_old, &bare_new);
        // Lines that were only broken in other places are the same when joined.
        changes.retain(|change| {
            bare_old[change.old_range()].concat() != bare_new[change.new_range()].concat()
        });
        let size = |change: &DiffOp| change.old_range().len().max(change.new_range().len());
        let changed_lines = changes.iter().map(size).sum();
        let first = changes.first().filter(|_| changed_lines <= MOST_CHANGED_LINES);
        Some(Fix {
            attempt: attempt.name.clone(),
            failed: failed + 1,
            passed: passed + 1,
            changed_lines,
            change: first.and_then(|first| LineChange::of(first, &old, &new)),
        })
    }
}

impl LineChange {
    fn of(change: &DiffOp, old: &[&str], new: &[&str]) -> Option<LineChange> {
        let above = old[..change.old_range().start].last().unwrap_or(&"").to_string();
        let first = |lines: &[&str]| lines.first().map(|line| line.to_string());
        match (first(&old[change.old_range()]), first(&new[change.new_range()])) {
            (Some(before), Some(after)) => Some(LineChange::Replaced { before, after }),
            (Some(line), None) => Some(LineChange::Removed { above, line }),
            (None, line) => Some(LineChange::Added { above, line: line? }),
        }
    }
}
