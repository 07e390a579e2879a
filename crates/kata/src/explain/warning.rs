//! What is worth mending, and does not change the verdict.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::experiments::Probed;
use crate::judge::built_in;
use crate::paste::{Built, Paste};
use crate::problem::Case;
use crate::run::compiler::line_in;
use crate::run::driver::protocol::{Fault, Limits};

/// The search for an overflow takes this many cases of each kind, for at most this long.
const CASES_OF_A_KIND: usize = 9;
const SEARCH_TIME_LIMIT: Duration = Duration::from_millis(40);

/// The lints that say that code does less than it was meant to, from the most telling down.
const TELLING_LINTS: [&str; 8] = [
    "unconditional_recursion",
    "unreachable_code",
    "unused_assignments",
    "unused_must_use",
    "unused_comparisons",
    "unreachable_patterns",
    "unused_variables",
    "unused_mut",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    /// The line of the solution.
    pub line: Option<usize>,
    pub text: String,
}

impl Warning {
    pub fn of_overflow(probed: &Probed) -> Result<Option<Warning>> {
        let kinds = built_in::cases(probed.compiler, probed.paste.problem)?;
        let few = kinds
            .chunk_by(|a, b| a.name == b.name)
            .flat_map(|kind| kind.iter().take(CASES_OF_A_KIND));
        let cases: Vec<Case> = few.filter(|case| !case.needs_large_search()).cloned().collect();
        let Some(Fault::Panic { line, message }) =
            probed.overflow(&cases, Limits::together(SEARCH_TIME_LIMIT))?
        else {
            return Ok(None);
        };
        let place = line.map_or("Some arithmetic".into(), |line| format!("Line {line}"));
        let text = format!(
            "{place} overflows: {message}.\n\
             LeetCode has overflow checks off, so there it goes on with a wrapped value."
        );
        Ok(Some(Warning { line, text }))
    }

    /// Which version was judged, if the file has several.
    pub fn of_version(paste: &Paste) -> Option<Warning> {
        let text =
            format!("The file has several versions, and `{}` was judged.", paste.version.as_ref()?);
        Some(Warning { line: Some(paste.function_line), text })
    }

    /// The most telling of rustc's warnings.
    pub fn of_rustc(Built { paste, program }: &Built) -> Option<Warning> {
        let of_lint = |lint: &str| {
            program.warnings.iter().find_map(|warning| {
                warning.code.as_ref().filter(|code| code.code == lint)?;
                let line = line_in(warning, &paste.name).filter(|&line| line <= paste.own_lines)?;
                let text = format!("rustc says of line {line}: {}", warning.message);
                Some(Warning { line: Some(line), text })
            })
        };
        TELLING_LINTS.into_iter().find_map(of_lint)
    }
}
