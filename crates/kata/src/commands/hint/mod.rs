//! `kata hint`

mod failure;
mod steps;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Context as _, Result};

use self::steps::Steps;
use super::context::Context;
use super::terminal::warn;
use crate::paste::{Origin, Solution};
use crate::practice::History;

/// Show hints, from a nudge to nearly the answer
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata hint\n  kata hint 37 2")]
pub struct Args {
    /// An attempt, file or approach, or 36 or 37 [default: the last edited attempt]
    #[arg(value_name = "SOLUTION|PROBLEM")]
    subject: Option<String>,
    /// Show the first N numbered hints [default: the next hint]
    #[arg(value_name = "N")]
    count: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let history = context.practice.history_or_files()?;
        match self.subject.as_ref().map(|subject| subject.parse()) {
            Some(Ok(problem)) => self.first(context, &history, Steps { problem, approach: None }),
            _ => self.for_solution(context, &history, &context.find(self.subject.as_deref())?),
        }?;
        Ok(ExitCode::SUCCESS)
    }

    /// The hints that answer the code come first, and use up none of the numbered ones.
    fn for_solution(
        &self,
        context: &Context,
        history: &History,
        solution: &Solution,
    ) -> Result<()> {
        if let Origin::Approach(approach) = solution.origin {
            let steps = Steps { problem: approach.problem, approach: Some(approach) };
            return self.first(context, history, steps);
        }
        if self.count.is_none()
            && failure::show_next(context, history, solution).map_err(warn) == Ok(true)
        {
            return Ok(());
        }
        let problem = history.problem_of(solution).with_context(|| {
            let (id, hint) = (solution.id(), context.command("hint 37"));
            format!("{id} does not say which problem it is for; try `{hint}`")
        })?;
        let approach = history.attempt_of(solution).and_then(|attempt| attempt.approach());
        let steps = Steps { problem, approach };
        let Origin::Attempt { .. } = solution.origin else {
            return self.first(context, history, steps);
        };
        let next = history.hints_about(solution, &steps.topic()).saturating_add(1);
        let last = self.count.map_or(next, usize::from).min(steps.texts().len());
        context.practice.record_hints(solution, steps.topic(), last).unwrap_or_else(warn);
        let again = match self.subject {
            Some(_) => context.on(solution, "hint"),
            None => context.command("hint"),
        };
        steps.show(context, if self.count.is_some() { 1 } else { last }..=last, &again)
    }

    /// Shows the first hints. They count against the latest attempt at the problem.
    fn first(&self, context: &Context, history: &History, steps: Steps) -> Result<()> {
        let last = self.count.map_or(1, usize::from).min(steps.texts().len());
        let mut attempts = history.files_by_edit().into_iter().filter_map(|file| file.read().ok());
        if let Some(attempt) =
            attempts.find(|attempt| history.problem_of(attempt) == Some(steps.problem))
        {
            context.practice.record_hints(&attempt, steps.topic(), last).unwrap_or_else(warn);
        }
        let subject =
            steps.approach.map_or(steps.problem.to_string(), |approach| approach.to_string());
        steps.show(context, 1..=last, &context.command(format_args!("hint {subject} {}", last + 1)))
    }
}
