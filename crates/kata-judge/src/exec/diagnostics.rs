//! Points rustc's errors at the learner's own file.

use serde::Deserialize;

use super::compiler::{CompileError, FILE};
use crate::base::error::Error;
use crate::base::text::excerpt;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

const MOST_ERRORS: usize = 3;

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    rendered: String,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

/// Without a paste, the source was compiled as it is.
pub(super) fn explain(
    json: &str,
    solution: &Solution,
    paste: Option<&Paste>,
) -> Result<CompileError, Error> {
    let place = solution.place();
    let in_wrapper = |span: &Span| {
        span.is_primary
            && span.file_name == FILE
            && paste.is_some_and(|p| span.line_start > p.own_lines)
    };
    let errors = json.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let (wrapper, own): (Vec<_>, Vec<_>) = errors
        .filter(|error| !error.spans.is_empty())
        .partition(|error| error.spans.iter().any(in_wrapper));

    if !own.is_empty() {
        let point = |error: &Diagnostic| {
            excerpt(&error.rendered, 30).replace(&format!(" {FILE}:"), &format!(" {place}:"))
        };
        let mut parts: Vec<String> = own.iter().take(MOST_ERRORS).map(point).collect();
        if own.len() > MOST_ERRORS {
            parts.push(format!("... and {} more.", own.len() - MOST_ERRORS));
        }
        return Ok(CompileError(parts.join("\n\n")));
    }
    match (wrapper.first(), paste) {
        (Some(error), Some(paste)) => Ok(CompileError(format!(
            "error: LeetCode cannot call this function: {}\n --> {place}:{}\nIts signature must be\n  {}",
            error.message,
            paste.function_line,
            paste.problem.spec().signature,
        ))),
        _ => Err(toolchain(json)),
    }
}

/// A failure that no line of the solution caused, such as a missing linker.
pub(super) fn toolchain(json: &str) -> Error {
    let render =
        |line| serde_json::from_str(line).map_or(format!("{line}\n"), |d: Diagnostic| d.rendered);
    Error::Toolchain(excerpt(&json.lines().map(render).collect::<String>(), 20))
}
