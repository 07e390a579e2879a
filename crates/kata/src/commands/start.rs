//! `kata start`

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use super::context::Context;
use super::terminal::{one_line, say, tell, warn};
use crate::problem::Approach;
use crate::text::shown;

/// Make a blank attempt, and print its path
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata start 37 --name from-memory\n  kata start 37/dancing-links"
)]
pub struct Args {
    /// 36 or 37, or an approach to practise
    #[arg(value_name = "PROBLEM|APPROACH")]
    subject: String,
    /// The attempt's name [default: the problem and the date]
    #[arg(long)]
    name: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let is_approach =
            self.subject.contains('/') || self.subject.starts_with(char::is_alphabetic);
        let (problem, approach) = match self.subject.parse() {
            Err(_) if is_approach => {
                let approach: Approach = self.subject.parse()?;
                (approach.problem, Some(approach))
            }
            problem => (problem?, None),
        };
        let started = context.practice.start(problem, approach, self.name.as_deref())?;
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
