//! `kata start`

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use kata_judge::{Practice, Problem, shown};

use crate::terminal::{kata, say, tell};

/// Make a blank attempt, and print its path
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata start 37 --name from-memory")]
pub struct Args {
    /// 36 or 37
    problem: Problem,
    /// The attempt's name [default: the problem and the date]
    #[arg(long)]
    name: Option<String>,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let path = practice.start(self.problem, self.name.as_deref())?;
        say(shown(&path))?;
        if io::stderr().is_terminal() {
            tell(format_args!(
                "The clock is running. Write your solution there, then run `{} judge`.",
                kata()
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}
