//! `kata log`

use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::commands::context::Context;
use crate::commands::terminal::{Format, one_line, say, say_json, table, warn, wrapped};
use crate::judge::Verdict;
use crate::practice::history::{Record, Summary};
use crate::problem::Problem;

/// Show your practice history
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata log 37")]
pub struct Args {
    /// Only this problem, or this attempt
    #[arg(value_name = "PROBLEM|ATTEMPT")]
    only: Option<String>,
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let mut history = practice.history()?;
        history.warnings.iter().for_each(warn);
        if let Some(only) = &self.only {
            let (problem, name) =
                (only.parse::<Problem>().ok(), only.strip_suffix(".rs").unwrap_or(only));
            history.records.retain(|r| {
                if problem.is_some() { r.problem == problem } else { r.attempt == name }
            });
            ensure!(
                problem.is_some() || !history.records.is_empty(),
                "the log has no problem or attempt named {only:?}; `{}` shows all of it",
                context.command("log")
            );
            let problem = problem.or_else(|| history.records.last()?.problem);
            history.summaries.retain(|summary| Some(summary.problem) == problem);
        }
        let shown: Vec<&Record> = history
            .records
            .iter()
            .filter(|r| r.submissions > 0 || !r.standing.is_deleted)
            .collect();
        match self.format {
            Format::Json => say_json(&history)?,
            Format::Text if shown.is_empty() => {
                let problem = history.summaries.last().map_or(Problem::SudokuSolver, |s| s.problem);
                say(format_args!(
                    "Nothing yet. Make an attempt with `{}`.",
                    context.command(format_args!("start {problem}"))
                ))?;
            }
            Format::Text => {
                say(format_args!("{}\n", attempts(&shown)))?;
                history.summaries.iter().try_for_each(|summary| say(sentence(summary)))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The table. A note stands under its attempt, where it has the whole width.
fn attempts(records: &[&Record]) -> String {
    let header = ["date", "attempt", "verdict", "minutes", "tries", "first mistake"];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(records.iter().map(|record| row(record)));
    let notes = [""].into_iter().chain(records.iter().map(|record| &*record.note));
    let with_note = |(line, note): (&str, &str)| match note {
        "" => line.to_owned(),
        _ => format!("{line}\n{}", wrapped(&format!("  Note: {}", one_line(note)), 2)),
    };
    table(&rows, |column| matches!(column, 3 | 4))
        .lines()
        .zip(notes)
        .map(with_note)
        .collect::<Vec<_>>()
        .join("\n")
}

fn row(record: &Record) -> Vec<String> {
    let minutes = match record.minutes {
        Some(minutes) => format!("{minutes:.1}"),
        None if record.accepted => "untimed".into(),
        None => "-".into(),
    };
    let Record { date, attempt, problem, submissions, .. } = record;
    let attempt = match problem {
        Some(problem) if !attempt.starts_with(&format!("{problem}-")) => {
            format!("{attempt} ({problem})")
        }
        _ => attempt.clone(),
    };
    let standing = &record.standing;
    let verdict = standing.verdict.as_ref().map_or("not started".into(), Verdict::to_string);
    let mistake = standing.first_mistake.clone().unwrap_or("-".into());
    vec![date.to_string(), attempt, verdict, minutes, submissions.to_string(), mistake]
}

fn sentence(summary: &Summary) -> String {
    let title = format!("{} {}", summary.problem, summary.problem.spec().title);
    let best = summary
        .best_minutes
        .map_or("no time yet".into(), |best| format!("best time {best:.1} minutes"));
    match summary.days_since_practice {
        None => format!("{title}: not practised yet"),
        Some(0) => format!("{title}: {best}, last practised today"),
        Some(1) => format!("{title}: {best}, last practised 1 day ago"),
        Some(days) => format!("{title}: {best}, last practised {days} days ago"),
    }
}
