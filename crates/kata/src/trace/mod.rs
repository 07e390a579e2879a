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
use kata_judge::internal::{Trace, command, problems, quoted};
use kata_judge::{Practice, Problem, Solution, Verdict};
use race::Race;
use rayon::prelude::*;

use crate::boards::Boards;
use crate::judge::TimeLimit;
use crate::svg_file;
use crate::terminal::{Format, say, say_json, tell};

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
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        self.svg.as_deref().map(svg_file::check).transpose()?;
        let solutions = self.solutions(practice)?;
        let plays =
            matches!(self.format, Format::Text) && self.svg.is_none() && io::stdout().is_terminal();
        ensure!(
            solutions.len() <= MOST_ABREAST || !plays && self.svg.is_none(),
            "a race has room for {MOST_ABREAST} solutions, and this names {}",
            solutions.len()
        );
        let judge = self.limit.judge()?;
        let board = self.board.map(Boards::read_one).transpose()?;
        let board = board.unwrap_or_else(|| Trace::default_board(&judge, &solutions));
        let traces = solutions.par_iter().map(|solution| Trace::of(&judge, solution, board));
        let race = Race { board, traces: traces.collect::<Result<_, _>>()? };

        match self.format {
            Format::Json => say_json(&account::json(&race))?,
            Format::Text
                if plays
                    && race.traces.iter().any(|trace| trace.visible && !trace.steps.is_empty()) =>
            {
                screen::play(&race)?
            }
            Format::Text => say(account::text(&race))?,
        }
        if let Some(path) = &self.svg {
            svg_file::save(path, "trace", &svg::draw(&race))?;
            tell(format_args!("The race is in {}.", path.display()));
        }
        Ok(crate::exit_code(race.traces.iter().all(|trace| trace.verdict != Verdict::CompileError)))
    }

    fn solutions(&self, practice: &Practice) -> Result<Vec<Solution>> {
        let find = |name: &String| {
            practice.find(name, Some(Problem::SudokuSolver)).or_else(|_| practice.find(name, None))
        };
        let solutions = match &self.solutions[..] {
            [] => vec![crate::find(practice, None)?],
            names => names.iter().map(find).collect::<Result<_, _>>()?,
        };
        if let Some(validator) = solutions.iter().find(|s| problems(s) == [Problem::ValidSudoku]) {
            bail!(
                "{} is for problem 36, which has no search to watch.\nTo run it on one board: {}",
                validator.id(),
                command(format_args!("run {}", quoted(validator.id()))),
            );
        }
        Ok(solutions)
    }
}
