//! `kata diff`

use std::process::ExitCode;

use anyhow::{Context as _, Result};
use console::{Alignment, Style, Term, measure_text_width, pad_str, style};
use similar::{DiffTag, TextDiff};

use crate::commands::context::Context;
use crate::commands::terminal::{one_line, say};
use crate::paste::Solution;
use crate::text::escape;

/// A narrower terminal gets a unified diff.
const WIDTH_FOR_TWO_COLUMNS: usize = 100;
/// A line's number and its mark.
const GUTTER_WIDTH: usize = 6;

/// Show two solutions side by side, with the changes marked
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata diff 37/seen-tables 37/bitmasks")]
pub struct Args {
    /// A file, attempt, approach or NAME@N [default: the last edited attempt]
    #[arg(value_name = "SOLUTION")]
    first: Option<String>,
    /// Another [default: its approach, the accepted attempt before it, or seen-tables]
    #[arg(value_name = "SOLUTION")]
    second: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let first = context.find(self.first.as_deref());
        let (old, new) = match &self.second {
            Some(second) => {
                let problem = first.as_ref().ok().and_then(Solution::problem);
                let second =
                    practice.find(second, problem).or_else(|_| practice.find(second, None))?;
                let name = self.first.as_deref().unwrap_or_default();
                (first.or_else(|_| practice.find(name, second.problem()))?, second)
            }
            None => {
                let first = first?;
                let unknown = || {
                    format!(
                        "{} does not say which problem it is for; name a second solution",
                        first.id()
                    )
                };
                (practice.history_or_files()?.counterpart(&first).with_context(unknown)?, first)
            }
        };
        let width = Term::stdout().size_checked().map_or(0, |(_, columns)| columns.into());
        say(match width {
            _ if old.source == new.source => {
                format!("{} and {} are the same.", one_line(&old.id()), one_line(&new.id()))
            }
            WIDTH_FOR_TWO_COLUMNS.. => two_columns(&old, &new, width),
            _ => unified(&old, &new),
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn unified(old: &Solution, new: &Solution) -> String {
    let diff = TextDiff::from_lines(&old.source, &new.source);
    painted(&diff.unified_diff().header(&one_line(&old.id()), &one_line(&new.id())).to_string())
}

/// A unified diff, safe for a terminal and in colour.
pub fn painted(diff: &str) -> String {
    let paint = |line: &str| paint(line.chars().next().unwrap_or(' ')).apply_to(line).to_string();
    escape(diff).lines().map(paint).collect::<Vec<_>>().join("\n")
}

fn two_columns(old: &Solution, new: &Solution, width: usize) -> String {
    let half = (width - 3) / 2;
    let join = |left: &str, right: &str| {
        format!("{} | {right}", pad_str(left, half, Alignment::Left, Some("")))
            .trim_end()
            .to_owned()
    };
    let name = |solution: &Solution| style(one_line(&solution.id())).bold().to_string();
    let mut lines = vec![join(&name(old), &name(new))];
    let diff = TextDiff::from_lines(&old.source, &new.source);
    for change in diff.ops() {
        let (tag, mut left, mut right) = change.as_tag_tuple();
        let [gone, added] = if tag == DiffTag::Equal { [' ', ' '] } else { ['-', '+'] };
        while !left.is_empty() || !right.is_empty() {
            let left =
                left.next().map_or(vec![], |at| folded(at, gone, diff.old_slices()[at], half));
            let right =
                right.next().map_or(vec![], |at| folded(at, added, diff.new_slices()[at], half));
            let part = |parts: &[String], row: usize| parts.get(row).cloned().unwrap_or_default();
            lines.extend(
                (0..left.len().max(right.len()))
                    .map(|row| join(&part(&left, row), &part(&right, row))),
            );
        }
    }
    lines.join("\n")
}

/// A line with its number and its mark, folded so that none of it is lost.
fn folded(index: usize, mark: char, line: &str, width: usize) -> Vec<String> {
    let (mut parts, mut used) = (vec![format!("{:3} {mark} ", index + 1)], GUTTER_WIDTH);
    for symbol in escape(line.trim_end()).replace('\t', "    ").chars() {
        let size = measure_text_width(symbol.encode_utf8(&mut [0; 4]));
        if used + size > width {
            parts.push(" ".repeat(GUTTER_WIDTH));
            used = GUTTER_WIDTH;
        }
        parts.last_mut().expect("there is a part").push(symbol);
        used += size;
    }
    parts.iter().map(|part| paint(mark).apply_to(part).to_string()).collect()
}

pub fn paint(mark: char) -> Style {
    match mark {
        '-' => Style::new().red(),
        '+' => Style::new().green(),
        '@' => Style::new().cyan(),
        _ => Style::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_columns_pair_the_changed_lines_and_fold_long_ones() {
        console::set_colors_enabled(false);
        let folder = tempfile::tempdir().unwrap();
        let practice = crate::practice::Practice::new(folder.path());
        std::fs::create_dir(folder.path().join("attempts")).unwrap();
        let [old, new] =
            [("old", "a\nfor d in 1..9\nz\n"), ("new", "a\nfor d in 1..=9 // every digit\nb\nz\n")]
                .map(|(name, text)| {
                    std::fs::write(folder.path().join(format!("attempts/{name}.rs")), text)
                        .unwrap();
                    practice.find(name, None).unwrap()
                });
        insta::assert_snapshot!(two_columns(&old, &new, 53));
    }
}
