//! Source code to judge, and where it came from.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err as fs;

use super::code::Code;
use super::compile_error::CompileError;
use super::draft::{Draft, Input};
use super::own_tests;
use super::settle::{Built, settle};
use super::syntax::{self, NoPaste};
use super::text::Paste;
use crate::problem::{Approach, Problem};
use crate::run::compiler::Compiler;
use crate::run::profile::Profile;
use crate::text::shown;

const MOST_SOURCE_BYTES: usize = 1 << 20;
/// The macros that mark code as still to be written.
pub const UNWRITTEN: [&str; 2] = ["todo", "unimplemented"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub origin: Origin,
    pub source: String,
    /// The problem that is meant, should the source define both functions or neither.
    pub meant_for: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Approach(Approach),
    /// A file in the learner's `attempts`.
    Attempt {
        name: String,
        path: PathBuf,
    },
    /// An attempt's submission. The first is number 1.
    Submission {
        attempt: String,
        number: usize,
    },
    /// Any other file.
    File(PathBuf),
}

impl From<Approach> for Solution {
    fn from(approach: Approach) -> Solution {
        Solution {
            origin: Origin::Approach(approach),
            source: approach.source.replace("\r\n", "\n"),
            meant_for: Some(approach.problem),
        }
    }
}

impl Solution {
    /// Reads a source of at most 1 MiB.
    pub fn from_file(path: &Path) -> Result<Solution> {
        let name = shown(path);
        ensure!(fs::metadata(path)?.is_file(), "{name}: this is not a file");
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(MOST_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MOST_SOURCE_BYTES, "{name} is over the limit of 1 MiB for a source");
        let source = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        Ok(Solution { origin: Origin::File(path.to_owned()), source, meant_for: None })
    }

    /// The same solution with another text. Its file is not touched.
    pub fn with_source(&self, source: String) -> Solution {
        Solution { source, origin: self.origin.clone(), meant_for: self.meant_for }
    }

    /// The same solution, to be taken for this problem if it has both functions.
    pub fn for_problem(&self, problem: Problem) -> Solution {
        Solution { meant_for: Some(problem), ..self.clone() }
    }

    /// What commands call it: `37/dancing-links`, `monday`, `monday@1`, or a path.
    pub fn id(&self) -> String {
        match &self.origin {
            Origin::Approach(approach) => approach.to_string(),
            Origin::Attempt { name, .. } => name.clone(),
            Origin::Submission { attempt, number } => format!("{attempt}@{number}"),
            Origin::File(path) => shown(path),
        }
    }

    /// The id without its problem or folder.
    pub fn short_name(&self) -> String {
        match &self.origin {
            Origin::Approach(approach) => approach.name.into(),
            Origin::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            Origin::Attempt { .. } | Origin::Submission { .. } => self.id(),
        }
    }

    /// The file that the learner edits, if there is one.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Attempt { path, .. } | Origin::File(path) => Some(path),
            Origin::Approach(_) | Origin::Submission { .. } => None,
        }
    }

    /// The name of the attempt that it is the file of, or a submission of.
    pub fn attempt_name(&self) -> Option<&str> {
        match &self.origin {
            Origin::Attempt { name, .. } | Origin::Submission { attempt: name, .. } => Some(name),
            Origin::Approach(_) | Origin::File(_) => None,
        }
    }

    /// Where a message should say that its lines are.
    pub fn place(&self) -> String {
        self.path().map_or_else(|| self.id(), shown)
    }

    /// Every problem that it is judged for, in that order.
    pub fn problems(&self) -> Vec<Problem> {
        match self.draft() {
            Ok(paste) => [paste.problem].into_iter().chain(paste.also).collect(),
            Err(_) => self.meant_for.into_iter().collect(),
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        self.problems().first().copied()
    }

    /// What is compiled of it, apart from comments and layout.
    pub fn code(&self) -> Code {
        Code::of(self.draft().as_ref().map_or(&self.source, |paste| &paste.text))
    }

    /// Whether it is still the blank attempt, apart from comments and spacing.
    pub fn is_blank(&self) -> bool {
        super::blank::is_blank(&self.source)
    }

    /// Whether the learner has marked a part of the paste as still to be written.
    pub fn has_todo(&self) -> bool {
        let tokens = syntax::tokens(&self.draft().map(|paste| paste.text).unwrap_or_default());
        UNWRITTEN.iter().any(|name| syntax::find(&tokens, &[name, "!"]).is_some())
    }

    /// Whether it has no code, as may happen for a moment while an editor saves.
    pub fn is_empty(&self) -> bool {
        !self.source.contains("fn ") && Code::of(&self.source).is_empty()
    }

    /// The paste as far as it is known without rustc. For most files it is the final one.
    pub fn draft(&self) -> Result<Paste, NoPaste> {
        Draft::new(&self.input(), &[]).map(|draft| draft.paste())
    }

    /// Makes the paste, and builds it as LeetCode would.
    pub fn compile(&self, compiler: &Compiler) -> Result<Result<Built, CompileError>> {
        settle(&self.input(), compiler, Profile::LeetCode)
    }

    /// Builds the paste with the learner's own tests left in, if there are both.
    pub fn compile_tests(
        &self,
        compiler: &Compiler,
    ) -> Result<Option<Result<Built, CompileError>>> {
        let limited = own_tests::limited(&self.source).filter(|_| self.draft().is_ok());
        let input = limited.map(|source| Input { source, keeps_tests: true, ..self.input() });
        input.map(|input| settle(&input, compiler, Profile::Tests)).transpose()
    }

    fn input(&self) -> Input {
        let source = self.source.clone();
        Input { name: self.place(), source, meant_for: self.meant_for, keeps_tests: false }
    }
}
