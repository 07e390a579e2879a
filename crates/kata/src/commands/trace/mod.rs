//! `kata trace`

mod account;
mod frame;
mod player;
mod race;
mod screen;
mod svg;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use race::Race;
use rayon::prelude::*;
use sudoku_board::Board;

use crate::commands::boards::Boards;
use crate::commands::context::Context;
use crate::commands::svg_file;
use crate::commands::terminal::exit_code;
use crate::commands::terminal::{Format, say, say_json, tell};
use crate::commands::time_limit::TimeLimit;
use crate::explain::repair;
use crate::explain::report::last_failure;
use crate::explain::trace::Trace;
use crate::judge::{Judge, Verdict};
use crate::paste::Solution;
use crate::problem::Problem;
use crate::problem::generate::fixture;

/// So many boards fit beside each other in 80 columns.
const MOST_ABREAST: usize = 3;

/// Watch a solution to 37 search, or watch two or three race
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata trace seen-tables fewest-candidates --board blog")]
pub struct Args {
    /// Files, attempts or approaches [default: the last edited attempt]
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<String>,
    /// A fixture, typed board, file or - [default: its last failure]
    #[arg(long)]
    board: Option<PathBuf>,
    /// Write the race as an animated picture
    #[arg(long, value_name = "FILE.svg")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        self.svg.as_deref().map(svg_file::check).transpose()?;
        let solutions = self.solutions(context)?;
        let plays =
            matches!(self.format, Format::Text) && self.svg.is_none() && io::stdout().is_terminal();
        ensure!(
            solutions.len() <= MOST_ABREAST || !plays && self.svg.is_none(),
            "a race has room for {MOST_ABREAST} solutions, and this names {}",
            solutions.len()
        );
        let judge = self.limit.judge()?;
        let board = self.board.map(Boards::read_one).transpose()?;
        let board = board.unwrap_or_else(|| default_board(&judge, &solutions));
        let traces = solutions.par_iter().map(|solution| {
            let own = context.cases_for(solution).unwrap_or_default();
            let mistaken_line =
                repair::remembered(&judge, solution, &own).map(|repair| repair.line);
            Trace::of(&judge, solution, board).map(|trace| Trace { mistaken_line, ..trace })
        });
        let race = Race { board, traces: traces.collect::<Result<_, _>>()? };

        match self.format {
            Format::Json => say_json(&account::json(&race))?,
            Format::Text
                if plays
                    && race
                        .traces
                        .iter()
                        .any(|trace| trace.is_visible() && !trace.steps.is_empty()) =>
            {
                screen::play(&race)?
            }
            Format::Text => say(account::text(context, &race))?,
        }
        if let Some(path) = &self.svg {
            svg_file::save(path, "trace", &svg::draw(&race))?;
            tell(format_args!("The race is in {}.", path.display()));
        }
        Ok(exit_code(race.traces.iter().all(|trace| trace.verdict != Verdict::CompileError)))
    }

    fn solutions(&self, context: &Context) -> Result<Vec<Solution>> {
        let practice = &context.practice;
        let find = |name: &String| {
            practice.find(name, Some(Problem::SudokuSolver)).or_else(|_| practice.find(name, None))
        };
        let solutions = match &self.solutions[..] {
            [] => vec![context.find(None)?],
            names => names.iter().map(find).collect::<Result<_, _>>()?,
        };
        if let Some(validator) = solutions.iter().find(|s| s.problems() == [Problem::ValidSudoku]) {
            bail!(
                "{} is for problem 36, which has no search to watch.\nTo run it on one board: {}",
                validator.id(),
                context.on(validator, "run"),
            );
        }
        Ok(solutions)
    }
}

/// The board on which one of the solutions last failed, before shrinking, or LeetCode's example.
fn default_board(judge: &Judge, solutions: &[Solution]) -> Board {
    let mut failures = solutions.iter().filter_map(|solution| last_failure(judge, solution));
    let failure = failures.find(|failure| failure.problem == Problem::SudokuSolver);
    failure.map_or_else(|| fixture("leetcode-example"), |failure| failure.original)
}
