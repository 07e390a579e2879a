//! What a report says after Accepted, and how an attempt stands beside the approach that it
//! practises.

use chrono::Local;

use super::quote::WIDTH;
use super::report::Screen;
use super::review::Advice;
use crate::explain::pace::{RelativeTime, time_where_it_ran_out};
use crate::figures;
use crate::judge::Judge;
use crate::practice::review::Review;
use crate::problem::Approach;
use crate::text::{escape, wrap};

/// The end of an Accepted report: how fast the solution is, and the next step.
pub fn ending(screen: &Screen, judge: &Judge) -> String {
    let export = screen.context.on(screen.solution, "export");
    let next = match advice(screen) {
        Some(advice) => format!("To paste it into LeetCode: {export}\n{}", advice.on_screen()),
        None => format!("Next: {export}"),
    };
    match pace(screen, judge) {
        Some(pace) => format!("{pace}\n{next}"),
        None => next,
    }
}

/// What `review` says of this problem. It applies only to an attempt whose pass is in the log.
fn advice(&Screen { context, solution, report }: &Screen) -> Option<Advice> {
    let history = context.practice.history().ok()?;
    solution.path().and(history.submission_of(solution))?;
    Some(Advice::of(context, &Review::of(&history, report.problem?), Local::now().date_naive()))
}

/// Its time beside that of the approach that it practises, or else of the baseline.
fn pace(screen: &Screen, judge: &Judge) -> Option<String> {
    let practised = screen.context.practice.approach_of(screen.solution);
    let approach = practised.or(screen.report.problem.map(Approach::baseline))?;
    let time = RelativeTime::measure(judge, screen.solution, approach).ok()??;
    let as_long = match time.was_stopped {
        true => format!("over {} times as long", figures::ratio(time.factor)),
        false => figures::times(time.factor, "as long"),
    };
    let pace = format!("On shuffles of {}, it takes {as_long} as {}.", time.fixture, approach.name);
    Some(match practised {
        Some(approach) if time.is_several_times_slower() => {
            format!("{pace}\n{}", lesson(screen, approach))
        }
        _ => pace,
    })
}

/// For an attempt that ran out of time on a board that the approach it practises passes.
pub fn beside_its_approach(screen: &Screen, judge: &Judge) -> Option<String> {
    let failure = screen.report.failure()?;
    let approach = screen.context.practice.approach_of(screen.solution)?;
    let time = time_where_it_ran_out(judge, failure, approach).ok()??;
    let (name, time) = (approach.name, figures::time(time.as_nanos() as f64));
    Some(format!(
        "It practises {name}, which passes this board in {time}.\n{}",
        lesson(screen, approach)
    ))
}

/// Where to look. No run shows that the trap is the cause, so this does not say that it is.
fn lesson(screen: &Screen, approach: Approach) -> String {
    let diff =
        format!("To set the two side by side: {}", screen.context.on(screen.solution, "diff"));
    let Some(trap) = approach.trap() else { return diff };
    format!(
        "{}\n{diff}",
        wrap(&format!("Check it for that lesson's trap: {}", escape(&trap)), WIDTH, 2)
    )
}
