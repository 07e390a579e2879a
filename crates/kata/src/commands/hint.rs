//! `kata hint`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Context as _, Result};

use super::context::Context;
use super::terminal::{say, tell, warn, wrapped};
use crate::paste::{Origin, Solution};
use crate::practice::{History, Topic};
use crate::problem::{Approach, Problem};
use crate::text::quoted;

/// Show hints, from a nudge to nearly the answer
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata hint\n  kata hint 37 2")]
pub struct Args {
    /// An attempt or file, an approach, or 36 or 37 [default: the last edited attempt]
    #[arg(value_name = "SOLUTION|PROBLEM")]
    subject: Option<String>,
    /// Show the first N [default: the next one]
    #[arg(value_name = "N")]
    count: Option<NonZeroUsize>,
}

/// The hints of an approach, or else those of the problem.
struct Steps {
    problem: Problem,
    approach: Option<Approach>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let history = context.practice.history_or_files()?;
        if let Some(Ok(problem)) = self.subject.as_ref().map(|subject| subject.parse()) {
            self.first(context, &history, Steps { problem, approach: None })?;
            return Ok(ExitCode::SUCCESS);
        }
        let solution = context.find(self.subject.as_deref())?;
        let problem = history.problem_of(&solution).with_context(|| {
            let (id, hint) = (solution.id(), context.command("hint 37"));
            format!("{id} does not say which problem it is for; try `{hint}`")
        })?;
        let approach = match solution.origin {
            Origin::Approach(approach) => Some(approach),
            _ => history.attempt_of(&solution).and_then(|attempt| attempt.approach()),
        };
        let steps = Steps { problem, approach };
        match solution.origin {
            Origin::Attempt { .. } => self.next(context, &history, steps, &solution)?,
            _ => self.first(context, &history, steps)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Shows the first hints. They count against the latest attempt at the problem.
    fn first(&self, context: &Context, history: &History, steps: Steps) -> Result<()> {
        let seen = self.count.map_or(1, usize::from).min(steps.texts().len());
        let mut attempts = history.files.iter().filter_map(|file| file.read().ok());
        if let Some(attempt) = attempts.find(|it| history.problem_of(it) == Some(steps.problem)) {
            context.practice.record_hints(&attempt, steps.topic(), seen).unwrap_or_else(warn);
        }
        let subject = steps.approach.map_or(steps.problem.to_string(), |it| it.to_string());
        steps.show(context, 1, seen, &format!("hint {subject} {}", seen + 1))
    }

    /// Shows the hint after those that were taken for this attempt.
    fn next(
        &self,
        context: &Context,
        history: &History,
        steps: Steps,
        attempt: &Solution,
    ) -> Result<()> {
        let before = history.attempt_of(attempt).map_or(0, |it| it.hints_about(&steps.topic()));
        let seen =
            self.count.map_or(before.saturating_add(1), usize::from).min(steps.texts().len());
        context.practice.record_hints(attempt, steps.topic(), seen).unwrap_or_else(warn);
        steps.show(context, if self.count.is_some() { 1 } else { seen }, seen, &self.again())
    }

    fn again(&self) -> String {
        self.subject.as_ref().map_or("hint".into(), |subject| format!("hint {}", quoted(subject)))
    }
}

impl Steps {
    /// An approach without hints has its idea for one.
    fn texts(&self) -> Vec<String> {
        match self.approach {
            Some(approach) if approach.hints().is_empty() => vec![approach.idea().into()],
            Some(approach) => approach.hints(),
            None => self.problem.spec().hints.iter().map(|&hint| hint.into()).collect(),
        }
    }

    fn topic(&self) -> Topic {
        self.approach.map_or(Topic::Problem, |approach| Topic::Approach(approach.to_string()))
    }

    /// Shows those with the numbers from `first` to `last`, and says how to get more.
    fn show(&self, context: &Context, first: usize, last: usize, for_more: &str) -> Result<()> {
        let texts = self.texts();
        for number in first..=last {
            let hint = format!("{number}. {}", texts[number - 1]);
            say(if io::stdout().is_terminal() { wrapped(&hint, 3) } else { hint })?;
        }
        if last < texts.len() {
            let next = context.command(for_more);
            tell(format_args!("There are {}. For the next: {next}", texts.len()));
        } else {
            let answer = self.approach.unwrap_or(Approach::baseline(self.problem));
            let export = context.command(format_args!("export {answer}"));
            tell(format_args!("That is the last. For an answer: {export}"));
        }
        Ok(())
    }
}
