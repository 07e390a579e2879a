//! `kata list`

use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use crate::commands::context::Context;
use crate::commands::terminal::{Format, say, say_json, table, warn};
use crate::practice::AttemptFile;
use crate::problem::{Approach, Problem};

/// Show the approaches and your attempts
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata list --format json")]
pub struct Args {
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        practice.relist().unwrap_or_else(warn);
        let approaches: Vec<Approach> = Problem::ALL.into_iter().flat_map(Approach::all).collect();
        let attempts = practice.attempts()?;
        match self.format {
            Format::Json => {
                let approaches = approaches
                    .iter()
                    .map(|approach| json!({ "id": approach.to_string(), "kind": "approach" }));
                let attempts =
                    attempts.iter().map(|file| json!({ "id": file.name, "kind": "attempt" }));
                say_json(&approaches.chain(attempts).collect::<Vec<_>>())?;
            }
            Format::Text => {
                let mut rows = vec![vec!["approach".into(), "idea".into()]];
                rows.extend(
                    approaches
                        .iter()
                        .map(|approach| vec![approach.to_string(), approach.idea().into()]),
                );
                say(table(&rows, |_| false))?;
                if attempts.is_empty() {
                    say(format_args!(
                        "\nNo attempts yet. Make one with `{}`.",
                        context.command("start 37")
                    ))?;
                } else {
                    let mut rows = vec![vec!["attempt".into(), "problem".into()]];
                    rows.extend(attempts.iter().map(|file| vec![file.name.clone(), state(file)]));
                    say(format_args!("\n{}", table(&rows, |_| false)))?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn state(attempt: &AttemptFile) -> String {
    let Ok(solution) = attempt.read() else { return "cannot be read".into() };
    match solution.problem() {
        Some(problem) if solution.is_blank() => format!("{problem}, not started"),
        Some(problem) => problem.to_string(),
        None => "unknown, until it compiles".into(),
    }
}
