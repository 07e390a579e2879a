//! Source code to judge: a built-in approach or a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::code::Code;
use super::paste::Paste;
use super::syntax::NoPaste;
use crate::base::error::{At, Error};
use crate::base::names::Problem;
use crate::base::text::shown;

const LARGEST_SOURCE: usize = 1 << 20;

/// A built-in approach, or a file in LeetCode's form or in this project's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) id: String,
    pub(crate) path: Option<PathBuf>,
    pub(crate) source: String,
    /// The problem that is meant, should the source define both functions.
    pub(crate) meant_for: Option<Problem>,
    /// Whether it is a file in the learner's `attempts`.
    pub(crate) is_attempt: bool,
}

impl Solution {
    /// The problem's built-in approaches.
    pub fn approaches(problem: Problem) -> Vec<Solution> {
        let approach = |name: &str, source: &str| {
            Solution::of_text(
                format!("{problem}/{name}"),
                source.replace("\r\n", "\n"),
                Some(problem),
            )
        };
        match problem {
            Problem::ValidSudoku => {
                valid_sudoku::approaches::ALL.iter().map(|a| approach(a.name, a.source)).collect()
            }
            Problem::SudokuSolver => {
                sudoku_solver::approaches::ALL.iter().map(|a| approach(a.name, a.source)).collect()
            }
        }
    }

    /// Reads a source of at most 1 MiB.
    pub fn from_file(path: &Path) -> Result<Solution, Error> {
        if !path.metadata().at(path)?.is_file() {
            return Err(io::Error::other("this is not a file")).at(path);
        }
        let mut bytes = Vec::new();
        File::open(path)
            .at(path)?
            .take(LARGEST_SOURCE as u64 + 1)
            .read_to_end(&mut bytes)
            .at(path)?;
        if bytes.len() > LARGEST_SOURCE {
            return Err(Error::TooLarge(path.to_owned()));
        }
        let source = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        Ok(Solution { path: Some(path.to_owned()), ..Solution::of_text(shown(path), source, None) })
    }

    /// What `kata` calls it: `37/dancing-links`, an attempt's name, or a path.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its text.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The problem whose function it defines, or else the one that an attempt is named after.
    pub fn problem(&self) -> Option<Problem> {
        self.paste().ok().map(|paste| paste.problem).or(self.meant_for)
    }

    /// Whether it is still the blank attempt, apart from comments and spacing.
    pub fn is_blank(&self) -> bool {
        super::blank::is_blank(&self.source)
    }

    /// The text to paste into LeetCode.
    pub fn export(&self) -> Result<String, Error> {
        let paste = self.paste().map_err(|why| Error::NoPaste(self.place(), why.to_string()))?;
        Ok(paste.for_leetcode())
    }

    pub(crate) fn of_text(id: String, source: String, meant_for: Option<Problem>) -> Solution {
        Solution { id, path: None, source, meant_for, is_attempt: false }
    }

    /// The approach that the manual says to learn first.
    pub(crate) fn lesson(problem: Problem) -> Solution {
        let mut approaches = Solution::approaches(problem).into_iter();
        approaches.find(|approach| approach.short_name() == "seen-tables").expect("both have it")
    }

    /// Every problem that it is judged for.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        match self.paste() {
            Ok(paste) => [paste.problem].into_iter().chain(paste.also).collect(),
            Err(_) => self.meant_for.into_iter().collect(),
        }
    }

    /// Whether it has no code, as may happen for a moment while an editor saves.
    pub(crate) fn is_empty(&self) -> bool {
        !self.source.contains("fn ") && Code::of(&self.source).is_empty()
    }

    pub(crate) fn paste(&self) -> Result<Paste, NoPaste> {
        Paste::of(&self.source, self.meant_for)
    }

    /// Where a message should say that its lines are.
    pub(crate) fn place(&self) -> String {
        self.path.as_deref().map_or_else(|| self.id.clone(), shown)
    }

    /// The name without its problem or folder.
    pub(crate) fn short_name(&self) -> &str {
        self.id.rsplit(['/', '\\']).next().unwrap_or(&self.id)
    }
}
