//! Picks out the errors of rustc's that are the learner's to mend.

use std::collections::HashSet;

use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

use super::text::Paste;
use crate::run::compiler::{Refusal, line_in};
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

    /// `file` is the name that the source was given. Without a paste, it was compiled as it is.
    pub fn of(refusal: Refusal, file: &str, paste: Option<&Paste>) -> CompileError {
        let mut errors = match refusal {
            Refusal::Errors(errors) => errors,
            Refusal::Limit(text) => return CompileError::new(text),
        };
        let mut seen = HashSet::new();
        errors.retain(|error| seen.insert(error.rendered.clone()));
        let (wrapper, mut own): (Vec<_>, Vec<_>) = errors
            .into_iter()
            .partition(|error| paste.is_some_and(|it| line_in(error, file) > Some(it.own_lines)));
        if let Some(paste) = paste.filter(|_| own.is_empty()) {
            return CompileError::new(format!(
                "error: LeetCode cannot call this function: {}\n --> {file}:{}\nIts signature must be\n  {}",
                wrapper[0].message,
                paste.function_line,
                paste.problem.spec().signature,
            ));
        }

        // A source that does not parse has no paste, so it lacks `Solution` and keeps its imports.
        // Syntax errors have no code, and the errors that have one may be false.
        if paste.is_none() && own.iter().any(|error| error.code.is_none()) {
            own.retain(|error| error.code.is_none());
        }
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
