//! The blank attempt, and the note that it provides.

use chrono::NaiveDate;
use proc_macro2::TokenStream;

use crate::base::names::Problem;

const NOTE: &str = "note:";
/// No blank attempt is longer, even with a long note.
const LONGEST: usize = 10_000;

pub(crate) fn text(problem: Problem, date: NaiveDate) -> String {
    let title = problem.title();
    format!("// LeetCode {problem}, {title}. Started {date}.\n// Note:\n\n{}", code(problem))
}

/// LeetCode's template. `struct Solution` is there for the editor, and vanishes in a paste.
fn code(problem: Problem) -> String {
    let signature = problem.spec().signature;
    format!(
        "#[cfg(test)]\nstruct Solution;\n\nimpl Solution {{\n    {signature} {{\n        todo!()\n    }}\n}}\n"
    )
}

pub(crate) fn is_blank(source: &str) -> bool {
    let tokens = |text: &str| text.parse::<TokenStream>().ok().map(|tokens| tokens.to_string());
    source.len() < LONGEST
        && source.contains("todo")
        && source.matches(['(', '[', '{']).count() < 100
        && Problem::ALL.into_iter().any(|problem| tokens(&code(problem)) == tokens(source))
}

/// The rest of the first comment line that starts with `Note:`.
pub(crate) fn note(source: &str) -> String {
    let note = source.lines().find_map(|line| {
        let comment = line.trim().strip_prefix("//")?.trim_start_matches(['/', '!', ' ']);
        let (label, note) = comment.split_at_checked(NOTE.len())?;
        label.eq_ignore_ascii_case(NOTE).then_some(note)
    });
    note.unwrap_or_default().trim().to_owned()
}
