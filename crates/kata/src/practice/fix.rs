//! How the learner fixed a mistake, from the submissions before and after.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::attempt::Attempt;
use super::submission::Submission;
use super::texts::Texts;
use crate::explain::diagnosis::Cause;

pub struct Fix {
    pub attempt: String,
    /// The numbers of the last submission with the mistake, and of the next that passed.
    pub failed: usize,
    pub passed: usize,
    /// How many lines changed between them. The fields below show the first.
    pub changed_lines: usize,
    /// The line that went or, if one was only added, nothing.
    pub before: Option<String>,
    pub after: Option<String>,
    /// The line above the change.
    pub above: Option<String>,
}

impl Fix {
    pub(super) fn of(cause: Cause, attempt: &Attempt, texts: &Texts) -> Option<Fix> {
        let submissions = &attempt.submissions;
        let last_pass = submissions.iter().rposition(Submission::passed)?;
        let failed = submissions[..last_pass].iter().rposition(|it| it.cause() == Some(cause))?;
        let passed = failed + submissions[failed..].iter().position(Submission::passed)?;
        let (old, new) = (texts.of(&submissions[failed])?, texts.of(&submissions[passed])?);
        let (old, new) = (lines_of_code(&old), lines_of_code(&new));

        let keys = |lines: &[&str]| Vec::from_iter(lines.iter().map(|it| bare(it)));
        let changes = capture_diff_slices(Algorithm::Myers, &keys(&old), &keys(&new));
        let changes = changes.iter().filter(|change| change.tag() != DiffTag::Equal);
        let sizes = changes.clone().map(|it| it.old_range().len().max(it.new_range().len()));
        let (_, gone, added) = changes.clone().next()?.as_tag_tuple();
        let own = |line: Option<&&str>| line.map(|line| line.to_string());
        Some(Fix {
            attempt: attempt.name.clone(),
            failed: failed + 1,
            passed: passed + 1,
            changed_lines: sizes.sum(),
            above: own(old[..gone.start].last()),
            before: own(old[gone].first()),
            after: own(new[added].first()),
        })
    }
}

/// Comments and prints come and go during a hunt for a mistake, and are no part of its fix.
fn lines_of_code(source: &str) -> Vec<&str> {
    let is_aside =
        |line: &str| ["//", "print", "eprint", "dbg!"].iter().any(|it| line.starts_with(it));
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_aside(line)).collect()
}

/// The line without its spaces and its comment.
fn bare(line: &str) -> String {
    line.split("//").take(1).flat_map(str::split_whitespace).collect()
}
