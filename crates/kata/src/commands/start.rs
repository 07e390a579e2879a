//! `kata start`

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use crate::commands::context::Context;
use crate::commands::terminal::{one_line, say, tell, warn};
use crate::practice::start::Started;
use crate::problem::Problem;
use crate::text::shown;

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
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let started = Started::new(practice, self.problem, self.name.as_deref())?;
        say(one_line(&shown(&started.path)))?;
        started.warnings.iter().for_each(warn);
        if io::stderr().is_terminal() {
            let judge = context.command("judge");
            tell(format_args!(
                "The clock is running. Write your solution there, then run `{judge}`."
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}
