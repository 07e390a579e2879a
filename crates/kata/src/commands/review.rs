//! `kata review`

use std::process::ExitCode;

use anyhow::Result;
use chrono::{Local, NaiveDate};
use console::style;

use crate::commands::context::Context;
use crate::commands::terminal::{self, Format, one_line, say, say_json, warn};
use crate::practice::review::{Plan, Review};
use crate::text::{count, excerpt};

/// So that both problems fit one screen.
const MOST_MISTAKES: usize = 2;

/// Say what to practise next, and which mistakes keep coming back
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata review")]
pub struct Args {
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let review = Review::of(practice)?;
        review.warnings.iter().for_each(warn);
        match self.format {
            Format::Json => say_json(&review)?,
            Format::Text => {
                let today = Local::now().date_naive();
                let plans: Vec<String> =
                    review.problems.iter().map(|plan| describe(plan, today)).collect();
                say(plans.join("\n\n"))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(plan: &Plan, today: NaiveDate) -> String {
    let due = plan.due.map_or("not practised yet".into(), |due| match (due - today).num_days() {
        0 => "due today".into(),
        1 => "due tomorrow".into(),
        days @ 2.. => format!("due in {days} days, on {due}"),
        days => format!("due since {due}, {} ago", count(-days, "day")),
    });
    let title = style(format!("{} {}", plan.problem, plan.problem.spec().title)).bold();
    let mut lines = vec![format!("{title}: {due}")];
    for mistake in plan.mistakes.iter().take(MOST_MISTAKES) {
        lines.push(match plan.recent {
            1 => format!("{} in your last attempt", mistake.cause),
            recent => {
                format!("{} in {} of your last {recent} attempts", mistake.cause, mistake.attempts)
            }
        });
        lines.extend(mistake.command.iter().map(|command| format!("  see the latest: {command}")));
    }
    let note =
        |note: &String| excerpt(&format!("Note on {}", one_line(note)), 1, terminal::width() - 2);
    lines.extend(plan.notes.iter().map(note));
    if !plan.minutes.is_empty() {
        let minutes: Vec<String> =
            plan.minutes.iter().map(|minutes| format!("{minutes:.1}")).collect();
        lines.push(format!("Minutes to Accepted, oldest first: {}", minutes.join(", ")));
    }
    lines.push(format!("Next: {}", one_line(&plan.next)));
    lines.join("\n  ")
}
