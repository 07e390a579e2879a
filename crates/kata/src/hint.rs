//! `kata hint`

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Context, Result};
use kata_judge::internal::{command, logged_problem, take_hints};
use kata_judge::{Practice, Problem};

use crate::terminal::{say, tell, warn};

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
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let problem = self.problem.map_or_else(|| current_problem(practice), Ok)?;
        let asked = self.problem.map(|_| self.count.get());
        let seen = take_hints(practice, problem, asked).unwrap_or_else(|error| {
            warn(error);
            self.count.get()
        });

        let hints = problem.hints();
        let first = if asked.is_some() { 0 } else { seen - 1 };
        for (number, hint) in (1..=seen).zip(hints).skip(first) {
            say(format_args!("{number}. {hint}"))?;
        }
        if seen < hints.len() {
            let next = asked.map_or("hint".into(), |_| format!("hint {problem} {}", seen + 1));
            tell(format_args!("There are {}. For the next: {}", hints.len(), command(next)));
        } else {
            let answer = command(format_args!("export {problem}/seen-tables"));
            tell(format_args!("That is the last. For an answer: {answer}"));
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn current_problem(practice: &Practice) -> Result<Problem> {
    let attempt = crate::find(practice, None)?;
    attempt.problem().or_else(|| logged_problem(practice, &attempt)).with_context(|| {
        format!(
            "{} does not say which problem it is for; try `{}`",
            attempt.id(),
            command("hint 37")
        )
    })
}
