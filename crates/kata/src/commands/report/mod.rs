//! A report as text.

pub mod checklist;
mod failure;

use console::style;

use super::context::Context;
use super::quote::{WIDTH, paint_errors, quote};
use super::reason;
use crate::explain::report::Report;
use crate::figures;
use crate::judge::retry::Repeats;
use crate::judge::{Failure, Judgement, Pass, Verdict};
use crate::paste::{CompileError, Solution};
use crate::text::{escape, excerpt, wrap};

pub const RUST_PAGE: &str = "The Rust that these problems need is in docs/rust.md.";

/// A solution's report, for the learner to read.
pub struct Screen<'a> {
    pub context: &'a Context,
    pub solution: &'a Solution,
    pub report: &'a Report,
}

impl Screen<'_> {
    /// All but the ending, which says what to do next.
    pub fn verdict(&self) -> String {
        let Screen { solution, report, .. } = self;
        let warnings = report.warnings.iter().flat_map(|warning| {
            let text = format!("{} {}", style("warning:").yellow().bold(), escape(&warning.text));
            [wrap(&text, WIDTH, 0)].into_iter().chain(quote(solution, warning.line))
        });
        let lines: Vec<String> = match &report.judgement {
            Judgement::NotStarted => vec![not_started(solution)],
            Judgement::CompileError(error) => self.compile_error(error),
            Judgement::Failed(failure) => {
                self.failure(failure).into_iter().chain(warnings).collect()
            }
            Judgement::Accepted(pass) => self.accepted(pass).into_iter().chain(warnings).collect(),
        };
        lines.join("\n")
    }

    /// Why it got its verdict, in words.
    pub fn reason(&self) -> String {
        let place = self.solution.place();
        escape(&match &self.report.judgement {
            Judgement::NotStarted => format!("It is not started. Write your solution in {place}."),
            Judgement::CompileError(error) => error.text.clone(),
            Judgement::Accepted(pass) => format!("It passed all {} cases.", pass.cases),
            Judgement::Failed(failure) if self.report.findings.repeats == Repeats::NotAlways => {
                format!(
                    "{}\nThis board passed when it was tried again, so the solution does not always \
                 do the same. Randomness or the order of a hash set can do that.",
                    reason::of_failure(failure, &place)
                )
            }
            Judgement::Failed(failure) => reason::of_failure(failure, &place),
        })
    }

    /// rustc's errors may be long, so they come first, and the verdict stays on the screen.
    fn compile_error(&self, error: &CompileError) -> Vec<String> {
        let (headline, errors) =
            (headline(Verdict::CompileError, self.solution), paint_errors(&error.text));
        let lines = match first_error(self.solution, error) {
            first if first.is_empty() => vec![headline, errors],
            first => [vec![errors, String::new(), headline], first].concat(),
        };
        [lines, vec![RUST_PAGE.into()]].concat()
    }

    fn accepted(&self, Pass { slowest, .. }: &Pass) -> Vec<String> {
        let Screen { context, solution, .. } = self;
        let mut lines = vec![headline(Verdict::Accepted, solution), self.reason()];
        lines.push(format!(
            "Its slowest board ({}) took {} of the {} s allowed.",
            slowest.name,
            figures::time(slowest.time.as_nanos() as f64),
            slowest.limit.as_secs_f32(),
        ));
        let history = context.practice.history();
        let minutes = history.map(|history| history.minutes(solution)).unwrap_or_default();
        lines.extend(minutes.own.map(|own| match minutes.best_before {
            Some(best) => format!("It took you {own:.1} minutes. Your best before was {best:.1}."),
            None => format!("It took you {own:.1} minutes, which is now your best."),
        }));
        lines
    }

    fn failure(&self, failure: &Failure) -> Vec<String> {
        let Screen { solution, report, .. } = self;
        let mut lines = vec![headline(report.verdict(), solution)];
        if Some(failure.problem) != report.problem {
            let function = failure.problem.spec().function;
            lines.push(format!("This is about {function}, problem {}.", failure.problem));
        }
        lines.extend(failure::lines(solution, failure, &report.findings, &self.reason()));
        lines
    }
}

/// The first error's message and its line, if it has one.
pub fn first_error(solution: &Solution, error: &CompileError) -> Vec<String> {
    let Some(first) = &error.first else { return Vec::new() };
    let message = excerpt(&first.message, 1, 2 * WIDTH);
    let sentence = format!("The first error is in line {}: {message}", first.line);
    [sentence].into_iter().chain(quote(solution, Some(first.line))).collect()
}

pub fn headline(verdict: Verdict, solution: &Solution) -> String {
    let word = style(verdict).bold();
    let word = if verdict == Verdict::Accepted { word.green() } else { word.red() };
    format!("{word}: {}", escape(&solution.id()))
}

/// What every command says of a blank attempt.
pub fn not_started(solution: &Solution) -> String {
    let id = escape(&solution.id());
    format!("Not started: {id}\nIt is not started, so there is nothing to run.")
}

/// The next step for a blank attempt.
pub fn where_to_write(solution: &Solution) -> String {
    format!("write your solution in {}", escape(&solution.place()))
}
