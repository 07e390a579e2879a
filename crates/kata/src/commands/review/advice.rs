//! The next step in words. `review` and the Accepted report both end with it.

use std::fmt;

use chrono::NaiveDate;

use crate::commands::context::Context;
use crate::commands::quote::WIDTH;
use crate::practice::Attempt;
use crate::practice::review::{NextStep, Review};
use crate::text::quoted;

/// What to do, and the command that does it.
pub struct Advice {
    goal: &'static str,
    command: String,
}

impl Advice {
    pub fn of(context: &Context, review: &Review, today: NaiveDate) -> Advice {
        let start = format!("start {}", review.problem);
        let again = |attempt: &Attempt| {
            attempt.approach().map_or(start.clone(), |approach| format!("start {approach}"))
        };
        let judge = |attempt: &Attempt| format!("judge {}", quoted(&attempt.name));
        let (goal, arguments) = match review.next_step(today) {
            NextStep::StartFirst => ("Write your first attempt", start),
            NextStep::Write(attempt) => ("Write your solution, and judge it", judge(attempt)),
            NextStep::Mend(attempt) => ("Get it Accepted", judge(attempt)),
            NextStep::PassInTime(attempt) => ("Pass within the usual time limit", judge(attempt)),
            NextStep::Pass(attempt) => ("Get an attempt Accepted", again(attempt)),
            NextStep::PassCleanly(attempt) => {
                ("Pass at the first submission, without hints", again(attempt))
            }
            NextStep::PassHard(attempt) => ("Pass the hard boards too", judge(attempt) + " --hard"),
            NextStep::StartForHard => ("Write one that passes --hard too", start),
            NextStep::Learn(approach) => ("Learn the next approach", format!("start {approach}")),
            NextStep::Repeat(approach) => {
                ("Write it again from memory", format!("start {approach}"))
            }
        };
        Advice { goal, command: context.command(arguments) }
    }

    /// The last line of a screen. A command that does not fit in it gets a line of its own.
    pub fn on_screen(&self) -> String {
        let line = format!("Next: {self}");
        if line.len() <= WIDTH { line } else { format!("Next: {}:\n  {}", self.goal, self.command) }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.goal, self.command)
    }
}
