//! Picks out the errors of rustc's that are the learner's to mend.

use serde::{Deserialize, Serialize};

use super::compiler::Refusal;
use crate::base::error::Error;
use crate::base::text::excerpt;
use crate::source::paste::Paste;

const MOST_ERRORS: usize = 3;
const LONGEST_LINE: usize = 600;

/// What the compiler has to say about the solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CompileError {
    pub text: String,
    /// The first error, if `text` is a list of them.
    pub first: Option<FirstError>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FirstError {
    pub line: usize,
    pub message: String,
}

impl CompileError {
    pub(super) fn new(text: String) -> CompileError {
        CompileError { text, first: None }
    }
}

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    rendered: String,
    code: Option<serde_json::Value>,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

impl Diagnostic {
    fn line_in(&self, file: &str) -> Option<usize> {
        let is_it = |span: &&Span| span.is_primary && span.file_name == file.replace('=', "_");
        self.spans.iter().find(is_it).map(|span| span.line_start)
    }
}

/// `file` is the name that the source was given. Without a paste, it was compiled as it is.
pub(super) fn explain(
    refusal: Refusal,
    file: &str,
    paste: Option<&Paste>,
) -> Result<CompileError, Error> {
    let json = match &refusal {
        Refusal::Errors(json) => json,
        Refusal::Limit(text) => return Ok(CompileError::new(text.clone())),
    };
    let errors = json.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let (wrapper, mut own): (Vec<_>, Vec<_>) = errors
        .filter(|error| !error.spans.is_empty())
        .partition(|error| paste.is_some_and(|paste| error.line_in(file) > Some(paste.own_lines)));

    // A source that does not parse has no paste, so it lacks `Solution` and keeps its imports.
    // Syntax errors have no code, and the errors that have one may be false.
    if paste.is_none() && own.iter().any(|error| error.code.is_none()) {
        own.retain(|error| error.code.is_none());
    }
    if let Some(first) = own.first() {
        let shown = own.iter().take(MOST_ERRORS);
        let mut parts: Vec<_> = shown.map(|e| excerpt(&e.rendered, 30, LONGEST_LINE)).collect();
        if own.len() > MOST_ERRORS {
            parts.push(format!("... and {} more.", own.len() - MOST_ERRORS));
        }
        let first =
            first.line_in(file).map(|line| FirstError { line, message: first.message.clone() });
        return Ok(CompileError { text: parts.join("\n\n"), first });
    }
    match (wrapper.first(), paste) {
        (Some(error), Some(paste)) => Ok(CompileError::new(format!(
            "error: LeetCode cannot call this function: {}\n --> {file}:{}\nIts signature must be\n  {}",
            error.message,
            paste.function_line,
            paste.problem.spec().signature,
        ))),
        _ => Err(toolchain(refusal)),
    }
}

/// A failure that no line of the solution caused, such as a missing linker.
pub(super) fn toolchain(refusal: Refusal) -> Error {
    let (Refusal::Errors(json) | Refusal::Limit(json)) = refusal;
    let render =
        |line| serde_json::from_str(line).map_or(format!("{line}\n"), |d: Diagnostic| d.rendered);
    Error::Toolchain(excerpt(&json.lines().map(render).collect::<String>(), 20, LONGEST_LINE))
}
