//! `kata judge`

use std::process::ExitCode;
use std::time::{Duration, SystemTime};
use std::{io, thread};

use anyhow::Result;
use console::Term;
use serde_json::{Value, json};

use super::context::Context;
use super::ending;
use super::report::Screen;
use super::terminal::{self, Format, exit_code, say_json, tell, warn};
use super::time_limit::TimeLimit;
use crate::explain::repair::Repair;
use crate::explain::report::{Outcome, Report};
use crate::judge::{Judge, Verdict};
use crate::paste::Solution;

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

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let mut since = self.watch.then(|| last_edit(context)).flatten();
        // The file is read while rustc says which version it is.
        let (solution, judge) =
            rayon::join(|| context.find(self.solution.as_deref()), || self.limit.judge());
        let (mut solution, judge) = (solution?, Judge { hard: self.hard, ..judge? });
        context.practice.relist().unwrap_or_else(warn);
        loop {
            if self.watch && matches!(self.format, Format::Text) && Term::stdout().is_term() {
                Term::stdout().clear_screen()?;
            }
            let passed = match self.judge(context, &judge, &solution) {
                Err(error) if self.watch => {
                    terminal::error(error);
                    false
                }
                result => result?,
            };
            if !self.watch || terminal::is_closed() {
                return Ok(exit_code(passed));
            }
            tell("\nWaiting for the next save. Ctrl-C ends this.");
            solution = self.next_save(context, &solution, &mut since);
        }
    }

    /// Prints the report, and says whether it was accepted.
    fn judge(&self, context: &Context, judge: &Judge, solution: &Solution) -> Result<bool> {
        let own = context.cases_for(solution)?;
        let waiting = terminal::spinner("Judging, {elapsed}")?;
        let report = Report::of(judge, solution, &own)?;
        drop(waiting);
        // A save in the middle of writing is not offered as a solution.
        let is_half_written = report.verdict() == Verdict::CompileError
            || report.failure().is_some() && solution.has_todo();
        if !(self.watch && is_half_written) {
            context.practice.record(solution, &report).unwrap_or_else(warn);
        }
        let screen = Screen { context, solution, report: &report };
        // In a watch, a new save cancels the search for a repair.
        let saved = || solution.path().and_then(|path| Solution::from_file(path).ok());
        let is_wanted = || !self.watch || saved().is_none_or(|now| now.source == solution.source);
        match self.format {
            Format::Text => ending::show(&screen, judge, &is_wanted)?,
            Format::Json => {
                say_json(&to_json(&screen, ending::search(&screen, judge, &is_wanted)?))?
            }
        }
        Ok(report.verdict() == Verdict::Accepted)
    }

    /// Reads the file by its name each time, so it does not matter how an editor saves. A save
    /// counts once two reads agree, since the file may be missing or half written in between.
    /// It turns to another attempt only if that was edited after `since`.
    fn next_save(
        &self,
        context: &Context,
        judged: &Solution,
        since: &mut Option<SystemTime>,
    ) -> Solution {
        let (id, mut complaint) = (judged.id(), String::new());
        let mut previous = Ok(judged.clone());
        loop {
            thread::sleep(POLL);
            let newest = last_edit(context);
            let current =
                context.find(self.solution.as_deref().or((newest <= *since).then_some(&id)));
            match (previous, &current) {
                (Ok(first), Ok(second))
                    if first == *second && first != *judged && !second.is_empty() =>
                {
                    *since = newest.max(*since);
                    return first;
                }
                (Err(_), Err(error))
                    if !error.is::<io::Error>() && complaint != error.to_string() =>
                {
                    complaint = error.to_string();
                    terminal::error(error);
                }
                _ => {}
            }
            previous = current;
        }
    }
}

fn last_edit(context: &Context) -> Option<SystemTime> {
    context.practice.last_attempt().ok()?.map(|attempt| attempt.edited)
}

fn to_json(screen: &Screen, repair: Option<Repair>) -> Value {
    let report = screen.report;
    let diagnosis = report.outcome.diagnosis();
    let mut json = json!({
        "solution": screen.solution.id(),
        "verdict": report.verdict(),
        "reason": screen.reason(),
        "diagnosis": diagnosis.map(|it| json!({ "cause": it.cause, "line": it.line, "text": it.text })),
        "warnings": report.warnings,
        "repair": repair.map(|it| json!({ "line": it.line, "source": it.source })),
        "slowest": null,
    });
    match &report.outcome {
        Outcome::Failed { failure, .. } => {
            json["board"] = json!(failure.board);
            json["original_board"] = json!(failure.original);
        }
        Outcome::Accepted { pass, .. } => {
            let slowest = &pass.slowest;
            let (seconds, limit) = (slowest.time.as_secs_f64(), slowest.limit.as_secs_f64());
            json["slowest"] = json!({ "board": slowest.board, "seconds": seconds, "limit": limit });
        }
        Outcome::NotStarted | Outcome::CompileError(_) => {}
    }
    json
}
