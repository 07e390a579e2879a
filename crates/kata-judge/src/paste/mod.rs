//! Turns a source into a paste: what LeetCode would compile.
//!
//! Every line keeps its number, so that errors and panics point into the learner's file.

mod entry;
mod strip;

use std::thread;

use proc_macro2::{TokenStream, TokenTree};

use crate::build::{CRATES, Crate};
use crate::{Problem, Solution};
use entry::Entry;

/// syn recurses, and the judge must outlive any source.
const DEEPEST_NESTING: usize = 10_000;
const BRACKET_DEPTH: usize = 20;
const PARSER_STACK: usize = 256 << 20;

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

#[derive(Debug, thiserror::Error)]
pub(crate) enum NoPaste {
    #[error("line {}: {message}", .line)]
    Syntax { line: usize, message: String },
    #[error("its brackets or operators nest too deeply to parse")]
    TooDeep,
    #[error(
        "it defines neither problem's function. At the top level or in `impl Solution`, write\n  {}\nor\n  {}",
        Problem::ValidSudoku.spec().signature, Problem::SudokuSolver.spec().signature
    )]
    NoFunction,
    #[error(
        "line {0}: LeetCode declares `struct Solution;` itself, so it cannot have fields. Keep them in a struct with another name."
    )]
    Fields(usize),
}

impl Paste {
    pub(crate) fn of(solution: &Solution) -> Result<Paste, NoPaste> {
        // A thread of its own also frees the copy of the source that spans keep for each thread.
        thread::scope(|scope| {
            let parser = thread::Builder::new().stack_size(PARSER_STACK);
            let parser = parser.spawn_scoped(scope, || Paste::parse(solution));
            parser.expect("a thread can start").join().expect("the parser does not panic")
        })
    }

    fn parse(solution: &Solution) -> Result<Paste, NoPaste> {
        let source = strip::shebang(&solution.source);
        let tokens: TokenStream = source.parse().map_err(syn::Error::from)?;
        if is_too_deep(tokens.clone()) {
            return Err(NoPaste::TooDeep);
        }
        let file: syn::File = syn::parse2(tokens)?;
        let (mut text, kept) = strip::for_leetcode(source, &file)?;
        let entry = Entry::find(&kept, solution.meant_for).ok_or(NoPaste::NoFunction)?;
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

impl From<syn::Error> for NoPaste {
    fn from(error: syn::Error) -> NoPaste {
        NoPaste::Syntax { line: error.span().start().line, message: error.to_string() }
    }
}

/// Brackets nest, and so may a long chain of tokens such as `!!!!x`, until a `,` or `;` ends it.
fn is_too_deep(tokens: TokenStream) -> bool {
    let mut groups = vec![(tokens, 0)];
    while let Some((tokens, start)) = groups.pop() {
        let mut depth = start;
        for token in tokens {
            match token {
                TokenTree::Group(group) => groups.push((group.stream(), depth + BRACKET_DEPTH)),
                TokenTree::Punct(mark) if matches!(mark.as_char(), ',' | ';' | '#') => {
                    depth = start
                }
                _ => depth += 1,
            }
            if depth > DEEPEST_NESTING {
                return true;
            }
        }
    }
    false
}
