//! A report as text. The detail comes first and the verdict last, so that what happened, where,
//! and what to do next stay on the screen.

use console::style;
use sudoku_board::Cell;

use super::context::Context;
use super::quote::{WIDTH, paint_errors, quote, stdout};
use super::{accepted, picture};
use crate::explain::diagnosis::{Cause, Diagnosis};
use crate::explain::report::{Outcome, Report};
use crate::judge::retry::Repeats;
use crate::judge::{Failure, Verdict};
use crate::paste::{CompileError, Solution};
use crate::problem::Answer;
use crate::text::{escape, excerpt, wrap};

const MOST_PRINTED_LINES: usize = 6;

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
        let lines: Vec<String> = match &report.outcome {
            Outcome::NotStarted => vec![not_started(solution)],
            Outcome::CompileError(error) => self.compile_error(error),
            Outcome::Failed { failure, diagnosis, .. } => {
                warnings.chain(self.failure(failure, diagnosis.as_ref())).collect()
            }
            Outcome::Accepted { pass } => {
                accepted::verdict(self, pass).into_iter().chain(warnings).collect()
            }
        };
        lines.join("\n")
    }

    /// Why it got its verdict, in words.
    pub fn reason(&self) -> String {
        let place = self.solution.place();
        escape(&match &self.report.outcome {
            Outcome::NotStarted => format!("It is not started. Write your solution in {place}."),
            Outcome::CompileError(error) => error.text.clone(),
            Outcome::Accepted { pass, .. } => format!("It passed all {} cases.", pass.cases),
            Outcome::Failed { failure, repeats: Repeats::NotAlways, .. } => format!(
                "{}\nThis board passed when it was tried again, so the solution does not always \
                 do the same. Randomness or the order of a hash set can do that.",
                failure.reason(&place)
            ),
            Outcome::Failed { failure, .. } => failure.reason(&place),
        })
    }

    fn compile_error(&self, error: &CompileError) -> Vec<String> {
        let (headline, errors) =
            (headline(Verdict::CompileError, self.solution), paint_errors(&error.text));
        let Some(first) = &error.first else { return vec![headline, errors] };
        let message = excerpt(&first.message, 1, 2 * WIDTH);
        let mut lines = vec![errors, String::new(), headline];
        lines.push(format!("The first error is in line {}: {message}", first.line));
        lines.extend(quote(self.solution, Some(first.line)));
        lines
    }

    fn failure(&self, failure: &Failure, diagnosis: Option<&Diagnosis>) -> Vec<String> {
        let Failure { name, index, cases, board, .. } = failure;
        let shrunk = if *board == failure.original { "" } else { ", shrunk" };
        let check = format!("check --format leetcode {board}");
        let mut lines = vec![
            format!("Case {} of {cases}: {name}{shrunk}. For LeetCode's test-case box:", index + 1),
            format!("  {}", self.context.command(check)),
        ];
        let printed = excerpt(&failure.printed, MOST_PRINTED_LINES, 2 * WIDTH);
        lines.extend(stdout("\nIts stdout on that board", &printed));
        lines.extend(draw(failure, diagnosis).map(|picture| format!("\n{picture}")));

        lines.push(format!("\n{}", headline(self.report.verdict(), self.solution)));
        if Some(failure.problem) != self.report.problem {
            let function = failure.problem.spec().function;
            lines.push(format!("This is about {function}, problem {}.", failure.problem));
        }
        lines.push(wrap(&self.reason(), WIDTH, 0));
        lines.extend(diagnosis.map(|diagnosis| wrap(&escape(&diagnosis.text), WIDTH, 0)));
        // The line that writes a clashing digit, or returns false, is seldom the mistaken one.
        let is_telling =
            |it: &&Diagnosis| !matches!(it.cause, Cause::KeptClash | Cause::FalseClash);
        let line = diagnosis.filter(is_telling).and_then(|diagnosis| diagnosis.line);
        lines.extend(quote(self.solution, line.or(failure.fault.line())));
        lines
    }
}

/// The one picture of a failure: the board, with as much as a solver made of it.
fn draw(failure: &Failure, diagnosis: Option<&Diagnosis>) -> Option<String> {
    let board = &failure.board;
    let mut marked: Vec<Cell> = diagnosis.into_iter().flat_map(Diagnosis::named_cells).collect();
    marked.extend(failure.mistake().into_iter().flat_map(|mistake| mistake.cells));
    let state = match (failure.answer(), diagnosis.and_then(|it| it.reached)) {
        (Some(Answer::Rows(rows)), _) if rows != board.to_rows() => Some(("Your output", rows)),
        (_, Some(reached)) if reached != *board => Some(("How far it got", reached.to_rows())),
        _ => None,
    };
    let filled = state.and_then(|(caption, rows)| {
        let caption =
            format!("{caption}. What it filled is in ( ), and what is named below in [ ].");
        picture::draw(&caption, board, &rows, &marked)
    });
    filled.or_else(|| picture::draw("The board", board, &board.to_rows(), &marked))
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
