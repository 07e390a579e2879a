//! A report as text. The detail comes first and the verdict last, so that what happened, where,
//! and what to do next stay on the screen.

use std::fmt;

use console::style;

use super::picture::{self, Picture};
use super::report::{Failure, Outcome, Repeats, Report};
use super::verdict::Verdict;
use crate::base::names::Problem;
use crate::base::text::{command, escape, excerpt, quoted, wrap};
use crate::source::solution::Solution;

const MOST_PRINTED_LINES: usize = 6;
pub(super) const WIDTH: usize = 80;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let solution = &self.solution;
        let mut lines = Vec::new();
        let mut warnings = self.findings.warnings.iter().flat_map(|warning| {
            let text = format!("{} {}", style("warning:").yellow().bold(), escape(&warning.text));
            [wrap(&text, WIDTH, 0)].into_iter().chain(quote(solution, warning.line))
        });
        match &self.findings.outcome {
            Outcome::NotStarted => lines.push(not_started(solution)),
            Outcome::Accepted { .. } => {
                lines.extend([self.headline(), self.reason()]);
                lines.extend(warnings);
            }
            Outcome::CompileError(error) => {
                match &error.first {
                    Some(first) => {
                        lines.extend([paint_errors(&error.text), String::new(), self.headline()]);
                        let message = excerpt(&first.message, 1, 2 * WIDTH);
                        lines.push(format!("The first error is in line {}: {message}", first.line));
                        lines.extend(quote(solution, Some(first.line)));
                    }
                    None => lines.extend([self.headline(), paint_errors(&error.text)]),
                }
                lines.push(format!("Next: mend that, and run {}", on(solution, "judge")));
            }
            Outcome::Failed(failure) => {
                lines.extend(warnings.by_ref());
                lines.extend(self.failure_lines(failure));
            }
        }
        f.write_str(&lines.join("\n"))
    }
}

impl Report {
    /// The verdict and the solution's name.
    fn headline(&self) -> String {
        headline(self.verdict(), &self.solution)
    }

    fn failure_lines(&self, failure: &Failure) -> Vec<String> {
        let mut lines = vec![failure.origin.clone(), "For LeetCode's test-case box:".into()];
        lines.push(failure.board.to_leetcode());
        if !failure.printed.trim().is_empty() {
            let printed = excerpt(&failure.printed, MOST_PRINTED_LINES, 2 * WIDTH);
            lines.push(format!("\nIts stdout on that board:\n  {}", printed.replace('\n', "\n  ")));
        }

        let diagnosis = failure.diagnosis.as_ref();
        let moment = diagnosis.and_then(|diagnosis| diagnosis.moment.as_ref());
        let is_new = |picture: &&Picture| moment.is_none_or(|moment| !moment.repeats(picture));
        let pictures: Vec<&Picture> =
            failure.pictures.iter().filter(is_new).chain(moment).collect();
        let mut verdict = vec![self.headline()];
        if Some(failure.problem) != self.findings.problem {
            let function = failure.problem.spec().function;
            verdict.push(format!("This is about {function}, problem {}.", failure.problem));
        }
        // Where a moment is drawn, the last screen is for that, and not for the shrunk board.
        match moment.filter(|_| failure.verdict == Verdict::WrongAnswer) {
            Some(_) => lines.push(wrap(&self.reason(), WIDTH, 0)),
            None => verdict.push(wrap(&self.reason(), WIDTH, 0)),
        }
        // There is room for two. The board is the one to go, since it stands above as text.
        if !pictures.is_empty() {
            lines.push(format!(
                "\n{}",
                picture::draw(&pictures[pictures.len().saturating_sub(2)..])
            ));
        }

        verdict.extend(diagnosis.map(|diagnosis| wrap(&escape(&diagnosis.text), WIDTH, 0)));
        verdict.extend(quote(&self.solution, diagnosis.and_then(|d| d.quoted).or(failure.line)));
        lines.push(format!("\n{}\nNext: {}", verdict.join("\n"), self.next_step(failure)));
        lines
    }

    fn next_step(&self, failure: &Failure) -> String {
        let solution = &self.solution;
        match &failure.diagnosis {
            _ if failure.repeats != Repeats::Always => {
                format!("look for that, and run {}", on(solution, "judge"))
            }
            Some(diagnosis) if diagnosis.lacks_an_idea => match failure.problem {
                _ if solution.is_attempt => command("hint"),
                Problem::ValidSudoku => command("hint 36"),
                Problem::SudokuSolver => command("hint 37"),
            },
            Some(diagnosis) if diagnosis.step.is_some() => on(solution, "trace"),
            _ => on(solution, "run"),
        }
    }
}

pub(crate) fn headline(verdict: Verdict, solution: &Solution) -> String {
    let word = style(verdict).bold();
    let word = if verdict == Verdict::Accepted { word.green() } else { word.red() };
    format!("{word}: {}", escape(&solution.id))
}

/// What every command says of a blank attempt.
pub fn not_started(solution: &Solution) -> String {
    escape(&format!(
        "Not started: {}\nIt is not started, so there is nothing to run.\nNext: write your solution in {}",
        solution.id,
        solution.place()
    ))
}

/// The command that does this to the solution.
pub(crate) fn on(solution: &Solution, action: &str) -> String {
    command(format_args!("{action} {}", quoted(&solution.id)))
}

/// The learner's own line, with its number.
pub(crate) fn quote(solution: &Solution, line: Option<usize>) -> Option<String> {
    let code = solution.source.lines().nth(line?.checked_sub(1)?)?;
    let gutter = style(format!("{:5} |", line?)).blue().bold();
    Some(format!("{gutter} {}", excerpt(code.trim(), 1, WIDTH - 8)))
}

/// Colours rustc's errors as it would. Its own colours could not be told from escapes in a source.
pub(crate) fn paint_errors(text: &str) -> String {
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
