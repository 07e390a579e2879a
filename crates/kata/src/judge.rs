//! `kata judge`

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use console::Term;
use kata_judge::internal::{diagnosis, edited, is_empty, verdict_of, warnings, with_progress};
use kata_judge::{Error, Judge, Practice, Report, Solution, Verdict};
use serde_json::{Value, json};

use crate::terminal::{self, Format, say, say_json, tell, warn};

const POLL: Duration = Duration::from_millis(100);

/// Run a solution on the test cases, and say why it fails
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
    #[command(flatten)]
    limit: TimeLimit,
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The CPU time for each board [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    pub fn judge(&self) -> Result<Judge, Error> {
        Ok(Judge::new()?.time_limit(self.time_limit.unwrap_or(Judge::TIME_LIMIT)))
    }
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let mut since = last_edit(practice);
        let mut solution = crate::find(practice, self.solution.as_deref())?;
        let judge = self.limit.judge()?.hard(self.hard);
        practice.relist().unwrap_or_else(warn);
        if !self.watch {
            return Ok(crate::exit_code(self.judge(practice, &judge, &solution)?));
        }
        loop {
            if matches!(self.format, Format::Text) && Term::stdout().is_term() {
                Term::stdout().clear_screen()?;
            }
            let passed = match self.judge(practice, &judge, &solution) {
                Err(error) if error.is::<Error>() => {
                    terminal::error(error);
                    false
                }
                result => result?,
            };
            if terminal::is_closed() {
                return Ok(crate::exit_code(passed));
            }
            tell("\nWaiting for the next save. Ctrl-C ends this.");
            solution = self.next_save(practice, &solution, &mut since);
        }
    }

    /// Prints the report, and says whether it was accepted.
    fn judge(&self, practice: &Practice, judge: &Judge, solution: &Solution) -> Result<bool> {
        let report = practice.judge(judge, solution)?;
        practice.record(&report).unwrap_or_else(warn);
        match self.format {
            Format::Text => say(with_progress(practice, &report))?,
            Format::Json => say_json(&to_json(solution, &report))?,
        }
        Ok(report.verdict() == Verdict::Accepted)
    }

    /// Reads the file by its name each time, so it does not matter how an editor saves. A save
    /// counts once two reads agree, since the file may be missing or half written in between.
    /// It turns to another attempt only if that was edited after `since`.
    fn next_save(
        &self,
        practice: &Practice,
        judged: &Solution,
        since: &mut Option<SystemTime>,
    ) -> Solution {
        let mut previous = Ok(judged.clone());
        let mut complaint = String::new();
        loop {
            thread::sleep(POLL);
            let newest = last_edit(practice);
            let name = self.solution.as_deref().or((newest <= *since).then_some(judged.id()));
            let current = crate::find(practice, name);
            match (previous, &current) {
                (Ok(first), Ok(second))
                    if first == *second && first != *judged && !is_empty(second) =>
                {
                    *since = newest.max(*since);
                    return first;
                }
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

fn last_edit(practice: &Practice) -> Option<SystemTime> {
    practice.last_attempt().ok().as_ref().map(edited)
}

fn to_json(solution: &Solution, report: &Report) -> Value {
    let diagnosis =
        diagnosis(report).map(|d| json!({ "cause": d.cause, "line": d.line, "text": d.text }));
    let mut json = json!({
        "solution": solution.id(),
        "verdict": verdict_of(solution, report.verdict()),
        "reason": report.reason(),
        "diagnosis": diagnosis,
        "warnings": warnings(report),
    });
    if let (Some(board), Some(original)) = (report.board(), report.original_board()) {
        json["board"] = board.to_string().into();
        json["original_board"] = original.to_string().into();
    }
    json
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().unwrap_or(f64::NAN);
    ensure!((0.01..=3600.0).contains(&seconds), "give a number from 0.01 to 3600");
    Ok(Duration::from_secs_f64(seconds))
}
