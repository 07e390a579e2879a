//! `kata log`

use std::process::ExitCode;

use anyhow::{Result, ensure};
use chrono::Local;
use serde_json::{Value, json};

use super::context::Context;
use super::terminal::{Format, one_line, say, say_json, table, warn, wrapped};
use crate::judge::Verdict;
use crate::practice::{Attempt, History};
use crate::problem::Problem;
use crate::text::count;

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
        let history = context.practice.history()?;
        history.warnings.iter().for_each(warn);
        let (mut attempts, mut problems) =
            (Vec::from_iter(&history.attempts), Problem::ALL.to_vec());
        if let Some(Ok(problem)) = self.only.as_ref().map(|only| only.parse()) {
            (attempts, problems) = (history.at(problem).collect(), vec![problem]);
        } else if let Some(only) = &self.only {
            attempts.retain(|attempt| {
                attempt.is_or_was_named(only.strip_suffix(".rs").unwrap_or(only))
            });
            ensure!(
                !attempts.is_empty(),
                "the log has no problem or attempt named {only:?}; `{}` shows all of it",
                context.command("log")
            );
            problems
                .retain(|&problem| attempts.iter().any(|attempt| attempt.problem == Some(problem)));
        }
        if let Format::Json = self.format {
            say_json(&to_json(&history, &attempts, &problems))?;
            return Ok(ExitCode::SUCCESS);
        }
        attempts.retain(|attempt| attempt.has_file || !attempt.submissions.is_empty());
        if attempts.is_empty() {
            let problem = problems.last().unwrap_or(&Problem::SudokuSolver);
            let start = context.command(format_args!("start {problem}"));
            say(format_args!("Nothing yet. Make an attempt with `{start}`."))?;
        } else {
            say(format_args!("{}\n", rows(&attempts)))?;
            problems.iter().try_for_each(|&problem| say(summary(&history, problem)))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The table. An approach and a note stand under their attempt, where they have the whole width.
fn rows(attempts: &[&Attempt]) -> String {
    let header = ["date", "attempt", "verdict", "minutes", "tries", "first mistake"];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(attempts.iter().map(|attempt| row(attempt)));
    let table = table(&rows, |column| matches!(column, 3 | 4));
    let mut rows = table.lines().map(String::from);
    let mut lines = Vec::from_iter(rows.next());
    for (row, attempt) in rows.zip(attempts) {
        lines.push(row);
        lines.extend(attempt.approach().map(|approach| format!("  Approach: {approach}")));
        if !attempt.note.is_empty() {
            lines.push(wrapped(&format!("  Note: {}", one_line(&attempt.note)), 2));
        }
    }
    lines.join("\n")
}

fn row(attempt: &Attempt) -> Vec<String> {
    let Attempt { name, problem, began, submissions, .. } = attempt;
    let name = match problem {
        Some(problem) if !name.starts_with(&format!("{problem}-")) => format!("{name} ({problem})"),
        _ => name.clone(),
    };
    let verdict = match attempt.current().map(|current| current.standing()) {
        None => "not started".into(),
        Some(judged) => match (judged.verdict, judged.time_limit) {
            (Verdict::Accepted, Some(seconds)) => format!("Accepted with {seconds} s"),
            (verdict, _) => verdict.to_string(),
        },
    };
    let minutes = match attempt.minutes() {
        Some(minutes) => format!("{minutes:.1}"),
        None if attempt.first_pass.is_some() => "untimed".into(),
        None => "-".into(),
    };
    let mistake = attempt.first_mistake().unwrap_or("-".into());
    let date = began.date_naive().to_string();
    vec![date, name, verdict, minutes, submissions.len().to_string(), mistake]
}

fn summary(history: &History, problem: Problem) -> String {
    let title = format!("{problem} {}", problem.spec().title);
    let best = history.best_minutes(problem);
    let best = best.map_or("no time yet".into(), |best| format!("best time {best:.1} minutes"));
    match days_since_practice(history, problem) {
        None => format!("{title}: not practised yet"),
        Some(0) => format!("{title}: {best}, last practised today"),
        Some(days) => format!("{title}: {best}, last practised {} ago", count(days, "day")),
    }
}

fn days_since_practice(history: &History, problem: Problem) -> Option<i64> {
    let last = history.at(problem).map(Attempt::last_practised).max()?;
    Some((Local::now().date_naive() - last.date_naive()).num_days().max(0))
}

fn to_json(history: &History, attempts: &[&Attempt], problems: &[Problem]) -> Value {
    let attempts = attempts.iter().map(|attempt| {
        let latest = attempt.current().map(|current| current.standing());
        json!({
            "attempt": attempt.name,
            "problem": attempt.problem,
            "approach": attempt.approach().map(|approach| approach.to_string()),
            "date": attempt.began.date_naive(),
            "accepted": attempt.verdicts().any(|judged| judged.verdict == Verdict::Accepted),
            "verdict": latest.map(|judged| judged.verdict),
            "time_limit": latest.and_then(|judged| judged.time_limit),
            "first_mistake": attempt.first_mistake(),
            "minutes": attempt.minutes(),
            "submissions": attempt.submissions.len(),
            "first_passed": attempt.first().map(|first| first.passed()),
            "hints": attempt.hints(),
            "note": attempt.note,
        })
    });
    let problems = problems.iter().map(|&problem| {
        json!({
            "problem": problem,
            "best_minutes": history.best_minutes(problem),
            "days_since_practice": days_since_practice(history, problem),
        })
    });
    json!({ "attempts": Vec::from_iter(attempts), "problems": Vec::from_iter(problems) })
}
