//! Why a solution does not compile, in the words that the learner reads.

use std::collections::HashSet;

use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

use super::lost_constant::LostConstant;
use super::text::Paste;
use crate::run::compiler::line_in;
use crate::text::excerpt;

const MOST_ERRORS: usize = 3;
const LONGEST_LINE: usize = 600;

/// What the compiler has to say about the solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CompileError {
    pub text: String,
    /// The first error, if `text` is a list of them.
    pub first: Option<FirstError>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FirstError {
    pub line: usize,
    pub message: String,
}

impl CompileError {
    pub fn new(text: String) -> CompileError {
        CompileError { text, first: None }
    }

    /// For an error in the code that calls the learner's function.
    pub fn of_call(error: &Diagnostic, paste: &Paste) -> CompileError {
        CompileError::new(format!(
            "error: LeetCode cannot call this function: {}\n --> {}:{}\nIts signature must be\n  {}",
            error.message,
            paste.name,
            paste.function_line,
            paste.problem.spec().signature,
        ))
    }

    /// For a constant from `use super::*`, which a paste loses without any error from rustc.
    pub fn of_lost_constant(LostConstant { name, line }: &LostConstant, paste: &Paste) -> Self {
        let message = format!("cannot find the constant `{name}`");
        let text = format!(
            "error: {message}\n --> {}:{line}\nLeetCode gets only this file, so there `{name}` \
             would match everything. Declare it here.",
            paste.name
        );
        CompileError { text, first: Some(FirstError { line: *line, message }) }
    }

    /// For one or more errors in the learner's `own` lines. `file` is the name that rustc was given.
    pub fn of(mut own: Vec<Diagnostic>, file: &str) -> CompileError {
        let mut seen = HashSet::new();
        own.retain(|error| seen.insert(error.rendered.clone()));
        let render = |error: &Diagnostic| {
            excerpt(error.rendered.as_ref().unwrap_or(&error.message), 30, LONGEST_LINE)
        };
        let mut parts: Vec<_> = own.iter().take(MOST_ERRORS).map(render).collect();
        if own.len() > MOST_ERRORS {
            parts.push(format!("... and {} more.", own.len() - MOST_ERRORS));
        }
        let first =
            line_in(&own[0], file).map(|line| FirstError { line, message: own[0].message.clone() });
        CompileError { text: parts.join("\n\n"), first }
    }
}
