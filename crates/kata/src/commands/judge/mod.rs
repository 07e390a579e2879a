//! `kata judge`

mod json;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use console::Term;

use self::watch::SaveWatcher;
use super::context::Context;
use super::ending;
use super::report::Screen;
use super::terminal::{self, Format, exit_code, say_json, tell, warn};
use super::time_limit::TimeLimit;
use crate::explain::report::Report;
use crate::judge::{Judge, Verdict};
use crate::paste::Solution;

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
        let watcher = self.watch.then(|| SaveWatcher::new(context, self.solution.as_deref()));
        // The file is read while rustc says which version it is.
        let (solution, judge) =
            rayon::join(|| context.find(self.solution.as_deref()), || self.limit.judge());
        let (mut solution, judge) = (solution?, Judge { hard: self.hard, ..judge? });
        context.practice.relist().unwrap_or_else(warn);
        let Some(mut watcher) = watcher else {
            return self.judge(context, &judge, &solution).map(exit_code);
        };
        loop {
            if matches!(self.format, Format::Text) && Term::stdout().is_term() {
                Term::stdout().clear_screen()?;
            }
            let passed = self.judge(context, &judge, &solution).map_err(terminal::error);
            if terminal::is_closed() {
                return Ok(exit_code(passed == Ok(true)));
            }
            tell("\nWaiting for the next save. Ctrl-C ends this.");
            solution = watcher.next_save(&solution);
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
                say_json(&json::of(&screen, ending::search(&screen, judge, &is_wanted)?))?
            }
        }
        Ok(report.verdict() == Verdict::Accepted)
    }
}
