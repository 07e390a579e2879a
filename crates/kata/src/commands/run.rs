//! `kata run`: one solution on one board, as LeetCode's Run button does it.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use serde_json::{Value, json};
use sudoku_board::Cell;

use super::boards::Boards;
use super::context::Context;
use super::picture::{abreast, draw};
use super::quote::{WIDTH, paint_errors, quote, stdout};
use super::reason;
use super::report::{headline, not_started, where_to_write};
use super::terminal::{Format, exit_code, say, say_json};
use super::time_limit::TimeLimit;
use crate::explain::report::last_failure;
use crate::judge::{Judge, Judgement, Verdict, retry};
use crate::paste::{Paste, Solution};
use crate::problem::generate::{board_argument, fixture};
use crate::problem::{Answer, Case, Problem, Status};
use crate::run::profile::Profile;
use crate::text::{escape, quoted, shown, wrap};

const AS_EXPECTED: &str = "Its answer is the expected one, on this one board.";

/// Run a solution on one board, and show all that it prints
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata run --board blog")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
    /// A fixture, typed board, file or - [default: its last failure]
    #[arg(long)]
    board: Option<PathBuf>,
    /// Also build it for rust-gdb or rust-lldb, and print the command
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let solution = context.find(self.solution.as_deref())?;
        let (board, judge) = (self.board.map(Boards::read_one).transpose()?, self.limit.judge()?);
        let last = last_failure(&judge, &solution);
        let board = board.or(last.as_ref().map(|failure| failure.board));
        let problem = last.map(|failure| failure.problem).or(solution.problem());
        let problem = problem.unwrap_or(Problem::SudokuSolver);
        let board = board.unwrap_or_else(|| fixture("leetcode-example"));
        let case = problem.case("", board).map_err(Status::unfair)?;

        let mut judgement =
            judge.judge_on(&solution.for_problem(problem), |_| Ok(vec![case.clone()]))?;
        if let Judgement::Failed(failure) = &mut judgement {
            let built = judge.built(&solution, problem)?;
            retry::locate_panic(&judge.compiler, &built, failure, judge.limits(problem)?)?;
        }
        let (verdict, place) = (judgement.verdict(), solution.place());
        let (answer, reason, printed) = match &judgement {
            Judgement::NotStarted => (None, "It is not started.".into(), ""),
            Judgement::CompileError(error) => (None, error.text.clone(), ""),
            Judgement::Accepted(pass) => {
                (Some(case.expected.clone()), AS_EXPECTED.into(), &*pass.printed)
            }
            Judgement::Failed(failure) => {
                (failure.answer(), reason::of_failure(failure, &place), &*failure.printed)
            }
        };
        let next = match &judgement {
            Judgement::NotStarted => where_to_write(&solution),
            Judgement::CompileError(_) => "mend that, and run this again".into(),
            _ if self.debug => debugger(&judge, &solution, &case)
                .unwrap_or_else(|why| format!("run this without --debug, since {why}")),
            Judgement::Accepted(_) => context.on(&solution, "judge"),
            Judgement::Failed(_) => format!(
                "add a print and run this again, or step through it:\n  {} --debug --board {}",
                context.on(&solution, "run"),
                board_argument(&board),
            ),
        };
        if let Format::Json = self.format {
            say_json(&json!({
                "board": board,
                "verdict": verdict,
                "answer": answer.as_ref().map(to_json),
                "expected": to_json(&case.expected),
                "reason": reason,
                "output": printed,
            }))?;
            return Ok(exit_code(verdict == Verdict::Accepted));
        }

        let headline = headline(verdict, &solution);
        let mut lines =
            Vec::from_iter(stdout("Its stdout", &escape(printed)).map(|text| text + "\n"));
        lines.extend(match verdict {
            Verdict::NotStarted => vec![not_started(&solution)],
            Verdict::CompileError => vec![paint_errors(&reason) + "\n", headline],
            _ => vec![beside(answer, &case) + "\n", headline, wrap(&escape(&reason), WIDTH, 0)],
        });
        if let Judgement::Failed(failure) = &judgement {
            lines.extend(quote(&solution, failure.fault.line()));
            let check = context.command(format_args!("check --format leetcode {board}"));
            lines.push(format!("To print this board for LeetCode's test-case box:\n  {check}"));
        }
        say(format_args!("{}\nNext: {next}", lines.join("\n")))?;
        Ok(exit_code(verdict == Verdict::Accepted))
    }
}

/// The board with the output beside it, and below them the expected one where that differs.
fn beside(answer: Option<Answer>, Case { board, expected, .. }: &Case) -> String {
    let picture = |caption, rows: &[Vec<char>], marked: &[Cell]| draw(caption, board, rows, marked);
    let given = picture("The board", &board.to_rows(), &[]).unwrap_or_default();
    let Answer::Rows(right) = expected else {
        let answer = answer.map_or("none".into(), |answer| answer.to_string());
        return format!("{given}\nYour output: {answer}\nExpected: {expected}");
    };
    let expected = |marked| picture("Expected", right, marked).unwrap_or_default();
    let Some(Answer::Rows(rows)) = &answer else { return abreast(&given, &expected(&[])) };
    let at = |rows: &[Vec<char>], cell: Cell| rows.get(cell.row)?.get(cell.column).copied();
    let wrong = Vec::from_iter(Cell::all().filter(|&cell| at(rows, cell) != at(right, cell)));
    match picture("Your output", rows, &wrong) {
        Some(output) if wrong.is_empty() => abreast(&given, &output),
        Some(output) => format!("{}\n{}", abreast(&given, &output), expected(&wrong)),
        None => abreast(&given, &expected(&[])),
    }
}

fn to_json(answer: &Answer) -> Value {
    match answer {
        Answer::Valid(valid) => json!(valid),
        Answer::Rows(_) => json!(answer.to_string()),
    }
}

/// Builds a program that runs on the case's board, and gives the commands that debug it.
fn debugger(judge: &Judge, solution: &Solution, case: &Case) -> Result<String> {
    let file = match solution.path() {
        Some(path) => path::absolute(path)?,
        // An approach or an old submission has no file of its own for the debugger to show.
        None => judge
            .compiler
            .cache
            .file(&solution.source, "solution.rs", || solution.source.clone())?,
    };
    let paste = Paste {
        name: file.display().to_string(),
        ..judge.built(solution, Problem::of(case))?.paste
    };
    let program = paste.build(&judge.compiler, &paste.text, Profile::Debugger(case.board))?;
    let program = quoted(&shown(&program.ok().context("it does not build for a debugger")?.path));
    let line = paste.function_line;
    let place = format!("{}:{line}", file.file_name().unwrap_or_default().display());
    Ok(format!(
        "one of these stops at line {line}.\n  rust-gdb -ex {} -ex run {program}\n  rust-lldb -o {} -o run {program}",
        quoted(&format!("break {place}")),
        quoted(&format!("b {place}")),
    ))
}
