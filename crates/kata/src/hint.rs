//! `kata hint`

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use kata_judge::Problem;

use crate::terminal::{kata, say, tell};

/// Show hints, from a nudge to nearly the answer
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata hint 37 2")]
pub struct Args {
    /// 36 or 37
    problem: Problem,
    /// How many
    #[arg(value_name = "N", default_value = "1")]
    count: NonZeroUsize,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (hints, count) = (self.problem.hints(), self.count.get());
        for (number, hint) in (1..=count).zip(hints) {
            say(format_args!("{number}. {hint}"))?;
        }
        if count < hints.len() {
            tell(format_args!(
                "There are {}. For the next: {} hint {} {}",
                hints.len(),
                kata(),
                self.problem,
                count + 1
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}
