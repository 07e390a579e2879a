//! `kata hint`

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Context as _, Result};

use crate::commands::context::Context;
use crate::commands::terminal::{say, tell, warn};
use crate::practice::moments::{logged_problem, take_hints};
use crate::problem::Problem;

/// Show hints, from a nudge to nearly the answer
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata hint 37 2")]
pub struct Args {
    /// 36 or 37 [default: the next hint for the last edited attempt]
    problem: Option<Problem>,
    /// How many
    #[arg(value_name = "N", default_value = "1")]
    count: NonZeroUsize,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let problem = self.problem.map_or_else(|| current_problem(context), Ok)?;
        let asked = self.problem.map(|_| self.count.get());
        let seen = take_hints(practice, problem, asked).unwrap_or_else(|error| {
            warn(error);
            self.count.get()
        });

        let hints = problem.spec().hints;
        let first = if asked.is_some() { 0 } else { seen - 1 };
        for (number, hint) in (1..=seen).zip(hints).skip(first) {
            say(format_args!("{number}. {hint}"))?;
        }
        if seen < hints.len() {
            let next = asked.map_or("hint".into(), |_| format!("hint {problem} {}", seen + 1));
            tell(format_args!(
                "There are {}. For the next: {}",
                hints.len(),
                context.command(next)
            ));
        } else {
            let answer = context.command(format_args!("export {problem}/seen-tables"));
            tell(format_args!("That is the last. For an answer: {answer}"));
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn current_problem(context: &Context) -> Result<Problem> {
    let practice = &context.practice;
    let attempt = context.find(None)?;
    attempt.problem().or_else(|| logged_problem(practice, &attempt)).with_context(|| {
        format!(
            "{} does not say which problem it is for; try `{}`",
            attempt.id(),
            context.command("hint 37")
        )
    })
}
