//! The learner's code and rustc's errors, made safe for a terminal and coloured.

use std::fmt::Display;

use console::style;

use crate::paste::Solution;
use crate::text::{escape, excerpt};

/// Reports are wrapped to this many columns.
pub const WIDTH: usize = 80;

/// The learner's own line, with its number.
pub fn quote(solution: &Solution, line: Option<usize>) -> Option<String> {
    let code = solution.source.lines().nth(line?.checked_sub(1)?)?;
    Some(numbered(line?, code.trim()))
}

/// The lines on both sides of a gap after this line. One alone is often a mere brace.
pub fn quote_gap(solution: &Solution, line: usize) -> Vec<String> {
    let lines = (1..).zip(solution.source.lines()).take(line + 1).skip(line.saturating_sub(3));
    let indents = lines.clone().filter_map(|(_, code)| code.find(|c| c != ' ' && c != '\t'));
    let margin = indents.min().unwrap_or(0);
    let mut quoted = Vec::new();
    for (number, code) in lines {
        quoted.push(numbered(number, code.get(margin..).unwrap_or_default()));
        quoted.extend((number == line).then(|| numbered("", "<- here")));
    }
    quoted
}

/// What a solution printed, under a label, unless that is nothing.
pub fn stdout(label: &str, printed: &str) -> Option<String> {
    let indented = printed.trim_end_matches('\n').replace('\n', "\n  ");
    (!printed.is_empty()).then(|| format!("{label}:\n  {indented}"))
}

/// Code after a gutter that holds its line's number.
pub fn numbered(number: impl Display, code: &str) -> String {
    let gutter = style(format!("{number:>5} |")).blue().bold();
    format!("{gutter} {}", excerpt(code, 1, 2 * WIDTH - 8))
}

/// Colours rustc's errors as it would. Its own colours could not be told from escapes in a source.
pub fn paint_errors(text: &str) -> String {
    let paint = |line: &str| {
        if let Some((label, message)) = line.split_once(':').filter(|_| line.starts_with("error")) {
            return format!("{}{}", style(label).red().bold(), style(format!(":{message}")).bold());
        }
        let is_gutter = |gutter: &str| gutter.chars().all(|c| c == ' ' || c.is_ascii_digit());
        let Some((gutter, rest)) = line.split_once('|').filter(|(gutter, _)| is_gutter(gutter))
        else {
            return line.to_owned();
        };
        let points = gutter.trim().is_empty() && rest.contains('^');
        let rest = if points { style(rest).red().bold() } else { style(rest) };
        format!("{}{rest}", style(format!("{gutter}|")).blue().bold())
    };
    escape(text).lines().map(paint).collect::<Vec<_>>().join("\n")
}
