//! Turns a source into a paste: what LeetCode would compile.
//!
//! Every line keeps its number, so that errors and panics point into the learner's file.

use super::crates::{CRATES, Crate};
use super::entry::{self, Entry};
use super::strip;
use super::syntax::{self, NoPaste};
use crate::base::names::Problem;

pub(crate) struct Paste {
    pub problem: Problem,
    pub text: String,
    /// How many lines come from the source. Any others are the wrapper.
    pub own_lines: usize,
    /// The line of the problem's function.
    pub function_line: usize,
    /// Which of LeetCode's crates it uses.
    pub crates: Vec<&'static Crate>,
}

impl Paste {
    /// `meant_for` settles which problem is meant, should the source define both functions.
    pub(crate) fn of(source: &str, meant_for: Option<Problem>) -> Result<Paste, NoPaste> {
        let source = strip::shebang(source);
        syntax::with_parsed(source, |file| Paste::of_file(source, file, meant_for))?
    }

    fn of_file(
        source: &str,
        file: &syn::File,
        meant_for: Option<Problem>,
    ) -> Result<Paste, NoPaste> {
        let (mut text, kept) = strip::for_leetcode(source, file)?;
        let entry = Entry::find(&kept, meant_for).ok_or(NoPaste::NoFunction)?;
        let own_lines = text.lines().count();
        text += &entry.wrapper();
        let crates = CRATES.iter().filter(|known| entry::uses_crate(&kept, known.name));
        Ok(Paste {
            problem: entry.problem,
            text,
            own_lines,
            function_line: entry.line(),
            crates: crates.collect(),
        })
    }

    /// Lines that are neither blank nor comments, without the wrapper.
    pub(crate) fn lines_of_code(&self) -> usize {
        let lines = self.text.lines().take(self.own_lines).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count()
    }
}
