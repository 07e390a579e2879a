//! `submissions/`, which keeps the text of each submission.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::event::TextHash;
use super::submission::Submission;
use super::write;
use crate::paste::Solution;
use crate::paste::code::Code;
use crate::text::shown;

/// Only so many of the latest submissions are known again after a change to what the paste leaves
/// out, such as a test. That takes parsing, which would make each verdict slower than the last.
const MOST_PARSED_SUBMISSIONS: usize = 2;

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
        let hash = TextHash::of(&solution.source);
        if let Some(same) = among.iter().find(|old| *old.source() == hash) {
            return Some(same);
        }
        let (whole, pasted) = (Code::of(&solution.source), LazyCell::new(|| solution.code()));
        let has_code = |age: usize, old: String| {
            Code::of(&old) == whole
                || age < MOST_PARSED_SUBMISSIONS && solution.with_source(old).code() == *pasted
        };
        let mut by_age = among.iter().rev().enumerate();
        by_age.find_map(|(age, old)| has_code(age, self.of(old)?).then_some(old))
    }

    fn path(&self, hash: &TextHash) -> PathBuf {
        let name: String = hash.0.chars().filter(char::is_ascii_hexdigit).collect();
        self.folder.join(format!("{name}.rs"))
    }
}
