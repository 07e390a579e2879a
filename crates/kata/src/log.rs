//! `kata log`

use std::process::ExitCode;

use anyhow::Result;
use kata_judge::{Practice, Record, Summary};

use crate::terminal::{Format, kata, say, say_json, table, warn};

/// Show your practice history
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata log")]
pub struct Args {
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let history = practice.history()?;
        history.warnings.iter().for_each(warn);
        match self.format {
            Format::Json => say_json(&serde_json::to_value(&history)?)?,
            Format::Text if history.records.is_empty() => {
                say(format_args!("Nothing yet. Make an attempt with `{} start 37`.", kata()))?;
            }
            Format::Text => {
                let header = ["date", "attempt", "minutes", "submissions", "first", "note"];
                let mut rows = vec![header.map(String::from).to_vec()];
                rows.extend(history.records.iter().map(row));
                say(format_args!("{}\n", table(&rows, |column| matches!(column, 2 | 3))))?;
                history.summaries.iter().try_for_each(|summary| say(sentence(summary)))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn row(record: &Record) -> Vec<String> {
    let minutes = match record.minutes {
        Some(minutes) => format!("{minutes:.1}"),
        None if record.accepted => "untimed".into(),
        None => "-".into(),
    };
    let first = record.first_passed.map_or("-", |passed| if passed { "passed" } else { "failed" });
    let Record { date, attempt, problem, submissions, note, .. } = record;
    let attempt = match problem {
        Some(problem) if !attempt.starts_with(&format!("{problem}-")) => {
            format!("{attempt} ({problem})")
        }
        _ => attempt.clone(),
    };
    vec![date.to_string(), attempt, minutes, submissions.to_string(), first.into(), note.clone()]
}

fn sentence(summary: &Summary) -> String {
    let title = format!("{} {}", summary.problem, summary.problem.title());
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
