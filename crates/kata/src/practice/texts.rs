//! `submissions/`, which keeps the text of each submission.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::attempt::Attempt;
use super::event::TextHash;
use super::submission::Submission;
use super::write;
use crate::paste::Solution;
use crate::text::shown;

pub struct Texts {
    pub folder: PathBuf,
}

impl Texts {
    pub fn keep(&self, hash: &TextHash, text: &str) -> Result<()> {
        let path = self.path(hash);
        if path.exists() {
            return Ok(());
        }
        fs_err::create_dir_all(&self.folder)?;
        write::replace(&path, text).with_context(|| shown(&path))
    }

    /// Format 1 kept none.
    pub fn of(&self, submission: &Submission) -> Option<String> {
        Some(Solution::from_file(&self.path(submission.source())).ok()?.source)
    }

    /// The index of the attempt's submission that has the solution's code.
    pub fn submission_with(&self, attempt: &Attempt, solution: &Solution) -> Option<usize> {
        let (submissions, hash) = (&attempt.submissions, TextHash::of(&solution.source));
        let code = LazyCell::new(|| solution.code());
        let has_code =
            |old| self.of(old).is_some_and(|it| solution.with_source(it).code() == *code);
        let same_text = submissions.iter().position(|old| *old.source() == hash);
        same_text.or_else(|| submissions.iter().rposition(has_code))
    }

    fn path(&self, hash: &TextHash) -> PathBuf {
        let name: String = hash.0.chars().filter(char::is_ascii_hexdigit).collect();
        self.folder.join(format!("{name}.rs"))
    }
}
