//! `kata run`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use kata_judge::internal::{OneBoard, not_started, verdict_of};
use kata_judge::{Practice, Verdict};

use crate::boards::Boards;
use crate::judge::TimeLimit;
use crate::terminal::{Format, say, say_json};

/// Run a solution on one board, and show all that it prints
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata run --board blog")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
    /// A fixture, typed board, file or - [default: its last failure]
    #[arg(long)]
    board: Option<PathBuf>,
    /// Also build it for gdb or lldb, and print the command
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let solution = crate::find(practice, self.solution.as_deref())?;
        let board = self.board.map(Boards::read_one).transpose()?;
        let run = OneBoard::run(&self.limit.judge()?, &solution, board, self.debug)?;
        match self.format {
            Format::Text if solution.is_blank() => say(not_started(&solution))?,
            Format::Text => say(&run)?,
            Format::Json => {
                let mut json = run.to_json();
                json["verdict"] = verdict_of(&solution, run.verdict).into();
                say_json(&json)?;
            }
        }
        Ok(crate::exit_code(run.verdict == Verdict::Accepted))
    }
}
