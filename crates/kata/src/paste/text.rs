//! The text that goes to LeetCode.

use super::markers;
use crate::problem::Problem;
use crate::run::compiler::{Compiler, Refusal, Source};
use crate::run::libraries::Crate;
use crate::run::profile::Profile;
use crate::run::program::Program;

/// Every line keeps its number, so that errors and panics point into the learner's file.
#[derive(Clone, PartialEq)]
pub struct Paste {
    /// The file that errors and panics name.
    pub name: String,
    pub problem: Problem,
    /// The other problem, if the source has its function too, and not merely as a helper.
    pub also: Option<Problem>,
    pub text: String,
    /// How many lines come from the source. Any others are the wrapper.
    pub own_lines: usize,
    /// The line of the problem's function.
    pub function_line: usize,
    /// That function's path, if the source has other versions that could be taken for it.
    pub version: Option<String>,
    /// Which of LeetCode's crates it uses.
    pub crates: Vec<&'static Crate>,
}

impl Paste {
    /// Builds `text`, which is this paste's own or a rewriting of it that keeps its lines.
    pub fn build(
        &self,
        compiler: &Compiler,
        text: &str,
        profile: Profile,
    ) -> anyhow::Result<Result<Program, Refusal>> {
        let text = profile.program(text, self.problem);
        compiler.build(&Source { name: &self.name, text: &text, crates: &self.crates }, profile)
    }

    /// The text without the `// kata: guess` comments, which mean something only to the judge.
    pub fn for_leetcode(&self) -> String {
        markers::without_guesses(&self.text)
    }

    /// Whether it says at which line to count its guesses.
    pub fn marks_guesses(&self) -> bool {
        !markers::guesses(&self.text).is_empty()
    }

    /// Lines that are neither blank nor comments, without the wrapper.
    pub fn lines_of_code(&self) -> usize {
        let lines = self.text.lines().take(self.own_lines).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count()
    }
}
