//! `kata judge`

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use kata_judge::{Error, Judge, Practice, Solution, Verdict};
use serde_json::json;

use crate::terminal::{self, Format, say, say_json, tell, warn};

const POLL: Duration = Duration::from_millis(100);

/// Run a solution on the test cases, and explain a failure
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata judge 37/seen-tables --hard")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
    /// Add the boards that defeat row-order search
    #[arg(long)]
    hard: bool,
    /// Judge again on each save
    #[arg(long)]
    watch: bool,
    /// The limit for each board [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let solution = find(practice, self.solution.as_deref())?;
        let judge = Judge::new()?.hard(self.hard);
        let judge = judge.time_limit(self.time_limit.unwrap_or(Judge::TIME_LIMIT));
        practice.relist().unwrap_or_else(warn);
        if self.watch {
            self.watch(practice, &judge, solution)
        } else {
            Ok(crate::exit_code(self.judge(practice, &judge, &solution)? == Verdict::Accepted))
        }
    }

    fn judge(&self, practice: &Practice, judge: &Judge, solution: &Solution) -> Result<Verdict> {
        let report = practice.judge(judge, solution)?;
        practice.record(&report).unwrap_or_else(warn);
        match self.format {
            Format::Text => say(&report)?,
            Format::Json => {
                let mut json = json!({
                    "solution": solution.id(),
                    "verdict": report.verdict(),
                    "reason": report.reason(),
                });
                if let (Some(board), Some(original)) = (report.board(), report.original_board()) {
                    json["board"] = board.to_string().into();
                    json["original_board"] = original.to_string().into();
                }
                say_json(&json)?;
            }
        }
        Ok(report.verdict())
    }

    fn watch(
        &self,
        practice: &Practice,
        judge: &Judge,
        mut solution: Solution,
    ) -> Result<ExitCode> {
        loop {
            match self.judge(practice, judge, &solution) {
                Err(error) if error.is::<Error>() => terminal::error(error),
                result => drop(result?),
            }
            tell("\nWaiting for the next save. Ctrl-C ends this.\n");
            solution = self.next_save(practice, &solution);
        }
    }

    /// Reads the file by its name each time, so it does not matter how an editor saves. A save
    /// counts once two reads agree, since the file may be missing or half written in between.
    fn next_save(&self, practice: &Practice, judged: &Solution) -> Solution {
        let mut previous = Ok(judged.clone());
        let mut complaint = String::new();
        loop {
            thread::sleep(POLL);
            let current = find(practice, self.solution.as_deref());
            match (previous, &current) {
                (Ok(first), Ok(second)) if first == *second && first != *judged => return first,
                (Err(Error::TooLarge(_)), Err(error)) if complaint != error.to_string() => {
                    complaint = error.to_string();
                    terminal::error(error);
                }
                _ => {}
            }
            previous = current;
        }
    }
}

/// The solution with this name, or else the attempt last edited.
pub fn find(practice: &Practice, name: Option<&str>) -> Result<Solution, Error> {
    match name {
        Some(name) => practice.find(name, None),
        None => practice.last_attempt()?.read(),
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().unwrap_or(f64::NAN);
    ensure!((0.01..=3600.0).contains(&seconds), "give a number from 0.01 to 3600");
    Ok(Duration::from_secs_f64(seconds))
}
