//! A report as text. The detail comes first and the verdict last, so that what happened, where,
//! and what to do next stay on the screen.

use console::style;
use sudoku_board::Cell;

use super::context::Context;
use super::picture;
use super::quote::{WIDTH, paint_errors, quote, stdout};
use crate::explain::diagnosis::{Cause, Diagnosis};
use crate::explain::pace::{Lesson, Pace};
use crate::explain::report::{Outcome, Report};
use crate::figures::{self, times};
use crate::judge::retry::Repeats;
use crate::judge::{Failure, Pass, Verdict};
use crate::paste::{CompileError, Solution};
use crate::problem::{Answer, Approach, Problem};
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
            Outcome::Accepted { pass, pace } => {
                self.accepted(pass, pace.as_ref()).into_iter().chain(warnings).collect()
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

    fn accepted(&self, Pass { slowest, .. }: &Pass, pace: Option<&Pace>) -> Vec<String> {
        let Screen { context, solution, report } = self;
        let mut lines = vec![headline(Verdict::Accepted, solution), self.reason()];
        lines.push(format!(
            "Its slowest board, {}, took {} of the {} s allowed.",
            slowest.name,
            figures::time(slowest.time.as_nanos() as f64),
            slowest.limit.as_secs_f32(),
        ));
        lines.extend(pace.zip(report.problem).map(|(pace, problem)| self.pace(pace, problem)));
        let progress = context.practice.progress(solution);
        lines.extend(progress.minutes.map(|minutes| match progress.best_minutes_before {
            Some(best) => {
                format!("It took you {minutes:.1} minutes. Your best before was {best:.1}.")
            }
            None => format!("It took you {minutes:.1} minutes, which is now your best."),
        }));
        if report.problem == Some(Problem::SudokuSolver)
            && !report.hard
            && !progress.has_passed_hard
        {
            lines.push(format!(
                "There are harder boards too: {} --hard",
                context.on(solution, "judge")
            ));
        }
        lines
    }

    /// Where it stands, and the one lesson that would help most.
    fn pace(&self, pace: &Pace, problem: Problem) -> String {
        let baseline = Approach::baseline(problem).name;
        let text = format!("It takes {} as {baseline}.", times(pace.time, "as long"));
        let guesses = times(pace.guesses.unwrap_or_default(), "as often");
        let guesses = format!("It guesses {guesses} as a search in row order");
        let practised = self.context.practice.approach_of(self.solution).map(|it| it.name);
        let (advice, approach) = match pace.lesson(problem) {
            _ if practised == Some("fewest-candidates") && pace.guesses_a_lot() => {
                return format!(
                    "{text}\n{guesses}.\nSo it does not yet pick the blank with the fewest candidates."
                );
            }
            Some(Lesson::Tables) => {
                ("Its steps are costly, and tables would help most".into(), baseline)
            }
            Some(Lesson::ChoiceOfCell) => (
                format!("{guesses}.\nA better choice of cell would help most"),
                "fewest-candidates",
            ),
            Some(Lesson::Masks) => {
                ("It guesses little, so masks would help most".into(), "bitmasks")
            }
            Some(Lesson::Deduction) => {
                ("It guesses little. Deduction comes next".into(), "propagation")
            }
            None if problem == Problem::SudokuSolver && pace.guesses.is_none() => {
                return text
                    + "\nIts guesses cannot be seen. To count them, mark their line `// kata: guess`.";
            }
            None => return text,
        };
        let command = match practised == Some(approach) {
            true => self.context.on(self.solution, "diff"),
            false => self.context.command(format_args!("start {problem}/{approach}")),
        };
        format!("{text}\n{advice}:\n  {command}")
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
