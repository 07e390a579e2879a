//! `submissions/`, which keeps the text of each submission.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::event::TextHash;
use super::submission::Submission;
use super::{lines, write};
use crate::paste::Solution;
use crate::text::shown;

/// Only so many of the latest submissions are known again in another layout, since parsing every
/// one would make each verdict slower than the last.
const PARSED: usize = 2;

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

    /// The one of these submissions that has the solution's code.
    pub fn find<'a>(&self, among: &'a [Submission], solution: &Solution) -> Option<&'a Submission> {
        let (hash, code) = (TextHash::of(&solution.source), LazyCell::new(|| solution.code()));
        let has_code = |age: usize, old: String| {
            lines::differ_in_comments(&old, &solution.source)
                || age < PARSED && solution.with_source(old).code() == *code
        };
        let mut by_age = among.iter().rev().enumerate();
        among
            .iter()
            .find(|old| *old.source() == hash)
            .or_else(|| by_age.find_map(|(age, old)| has_code(age, self.of(old)?).then_some(old)))
    }

    fn path(&self, hash: &TextHash) -> PathBuf {
        let name: String = hash.0.chars().filter(char::is_ascii_hexdigit).collect();
        self.folder.join(format!("{name}.rs"))
    }
}
