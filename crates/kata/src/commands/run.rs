//! `kata run`: one solution on one board, as LeetCode's Run button does it.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use serde_json::{Value, json};
use sudoku_board::Cell;

use super::boards::Boards;
use super::context::Context;
use super::picture::{abreast, draw};
use super::quote::{WIDTH, paint_errors, quote};
use super::report::{headline, not_started, where_to_write};
use super::terminal::{Format, exit_code, say, say_json};
use super::time_limit::TimeLimit;
use crate::explain::report::last_failure;
use crate::judge::{Judge, Judgement, Verdict, retry};
use crate::paste::{Built, Paste, Solution};
use crate::problem::generate::{board_argument, fixture};
use crate::problem::{Answer, Case, Problem, Status};
use crate::run::profile::Profile;
use crate::text::{escape, quoted, shown, wrap};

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

/// What the run showed.
#[derive(Default)]
struct Seen {
    answer: Option<Answer>,
    reason: String,
    printed: String,
    /// The line of a panic.
    line: Option<usize>,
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
        let (verdict, seen) = (judgement.verdict(), Seen::of(&judge, &mut judgement, &case)?);
        let next = match &judgement {
            Judgement::NotStarted => where_to_write(&solution),
            Judgement::CompileError(_) => "mend that, and run this again".into(),
            Judgement::Accepted(Built { paste, .. }, _)
            | Judgement::Failed(Built { paste, .. }, _)
                if self.debug =>
            {
                debugger(&judge, &solution, paste, &case)?
            }
            Judgement::Accepted(..) => context.on(&solution, "judge"),
            Judgement::Failed(..) => format!(
                "add a print and run this again, or step through it:\n  {} --debug --board {}",
                context.on(&solution, "run"),
                board_argument(&board),
            ),
        };
        match self.format {
            Format::Text => {
                say(format_args!("{}\nNext: {next}", seen.text(verdict, &solution, &case)))?
            }
            Format::Json => say_json(&seen.to_json(verdict, &case))?,
        }
        Ok(exit_code(verdict == Verdict::Accepted))
    }
}

impl Seen {
    fn of(judge: &Judge, judgement: &mut Judgement, case: &Case) -> Result<Seen> {
        Ok(match judgement {
            Judgement::NotStarted => {
                Seen { reason: "It is not started.".into(), ..Seen::default() }
            }
            Judgement::CompileError(error) => {
                Seen { reason: error.text.clone(), ..Seen::default() }
            }
            Judgement::Accepted(_, pass) => Seen {
                answer: Some(case.expected.clone()),
                reason: "Its answer is the expected one, on this one board.".into(),
                printed: pass.printed.clone(),
                line: None,
            },
            Judgement::Failed(built, failure) => {
                retry::locate_panic(
                    &judge.compiler,
                    built,
                    failure,
                    judge.limits(failure.problem)?,
                )?;
                Seen {
                    answer: failure.fault.answer(),
                    reason: failure.reason(&built.paste.name),
                    printed: failure.printed.clone(),
                    line: failure.fault.line(),
                }
            }
        })
    }

    fn text(&self, verdict: Verdict, solution: &Solution, case: &Case) -> String {
        let headline = headline(verdict, solution);
        match verdict {
            Verdict::NotStarted => return not_started(solution),
            Verdict::CompileError => {
                return format!("{}\n\n{headline}", paint_errors(&self.reason));
            }
            _ => {}
        }
        let mut lines = Vec::new();
        if !self.printed.is_empty() {
            let printed = escape(self.printed.trim_end_matches('\n'));
            lines.push(format!("Its stdout:\n  {}\n", printed.replace('\n', "\n  ")));
        }
        lines.extend([self.answers(case) + "\n", headline, wrap(&escape(&self.reason), WIDTH, 0)]);
        lines.extend(quote(solution, self.line));
        lines.join("\n")
    }

    /// The output, and beside it the expected one where they differ.
    fn answers(&self, Case { board, expected, .. }: &Case) -> String {
        let picture =
            |caption, rows: &[Vec<char>], marked: &[Cell]| draw(caption, board, rows, marked);
        let given = picture("The board", &board.to_rows(), &[]).unwrap_or_default();
        let Answer::Rows(right) = expected else {
            let answer = self.answer.as_ref().map_or("none".into(), Answer::to_string);
            return format!("{given}\nYour output: {answer}\nExpected: {expected}");
        };
        let Some(Answer::Rows(rows)) = &self.answer else {
            return abreast(&given, &picture("Expected", right, &[]).unwrap_or_default());
        };
        let at = |rows: &[Vec<char>], cell: Cell| rows.get(cell.row())?.get(cell.column()).copied();
        let wrong: Vec<Cell> =
            Cell::all().filter(|&cell| at(rows, cell) != at(right, cell)).collect();
        let output = picture("Your output", rows, &wrong).unwrap_or(given);
        match picture("Expected", right, &wrong).filter(|_| rows != right) {
            Some(right) => abreast(&output, &right),
            None => output,
        }
    }

    fn to_json(&self, verdict: Verdict, case: &Case) -> Value {
        let value = |answer: &Answer| match answer {
            Answer::Valid(valid) => json!(valid),
            Answer::Rows(_) => json!(answer.to_string()),
        };
        json!({
            "board": case.board,
            "verdict": verdict,
            "answer": self.answer.as_ref().map(value),
            "expected": value(&case.expected),
            "reason": self.reason,
            "output": self.printed,
        })
    }
}

/// Builds a program that runs on the case's board, and gives the commands that debug it.
fn debugger(judge: &Judge, solution: &Solution, paste: &Paste, case: &Case) -> Result<String> {
    let file = match solution.path() {
        Some(path) => path::absolute(path)?,
        // An approach or an old submission has no file of its own for the debugger to show.
        None => {
            let (cache, name) = (&judge.compiler.cache, "solution.rs");
            let folder = cache.scratch()?;
            fs_err::write(folder.path().join(name), &solution.source)?;
            cache.put((name, &solution.source), folder)?.join(name)
        }
    };
    let paste = Paste { name: file.display().to_string(), ..paste.clone() };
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
