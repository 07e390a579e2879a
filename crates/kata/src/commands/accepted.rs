//! What a report says after Accepted: how fast the solution is, and what to do next.

use super::report::{Screen, headline};
use crate::explain::pace::{Lesson, Pace};
use crate::figures::{self, times};
use crate::judge::{Pass, Verdict};
use crate::problem::{Approach, Problem};

/// The report of a solution that passed, without its warnings and its next step.
pub fn lines(screen: &Screen, Pass { slowest, .. }: &Pass, pace: Option<&Pace>) -> Vec<String> {
    let Screen { context, solution, report } = screen;
    let mut lines = vec![headline(Verdict::Accepted, solution), screen.reason()];
    lines.push(format!(
        "Its slowest board, {}, took {} of the {} s allowed.",
        slowest.name,
        figures::time(slowest.time.as_nanos() as f64),
        slowest.limit.as_secs_f32(),
    ));
    lines.extend(pace.zip(report.problem).map(|(pace, problem)| standing(screen, pace, problem)));
    let history = context.practice.history();
    let minutes = history.map(|history| history.minutes(solution)).unwrap_or_default();
    lines.extend(minutes.own.map(|own| match minutes.best_before {
        Some(best) => format!("It took you {own:.1} minutes. Your best before was {best:.1}."),
        None => format!("It took you {own:.1} minutes, which is now your best."),
    }));
    lines
}

/// Where it stands, and the one lesson that would help most.
fn standing(screen: &Screen, pace: &Pace, problem: Problem) -> String {
    let baseline = Approach::baseline(problem).name;
    let text = format!("It takes {} as {baseline}.", times(pace.time, "as long"));
    let guesses = times(pace.guesses.unwrap_or_default(), "as often");
    let guesses = format!("It guesses {guesses} as a search in row order");
    let practised = screen.context.practice.approach_of(screen.solution).map(|it| it.name);
    let (advice, approach) = match pace.lesson(problem) {
        _ if practised == Some("fewest-candidates") && pace.guesses_a_lot() => {
            return format!(
                "{text}\n{guesses}.\nSo it does not yet pick the blank with the fewest candidates."
            );
        }
        Some(Lesson::Tables) => {
            ("Its steps are costly, and tables would help most".into(), baseline)
        }
        Some(Lesson::ChoiceOfCell) => {
            (format!("{guesses}.\nA better choice of cell would help most"), "fewest-candidates")
        }
        Some(Lesson::Masks) => ("It guesses little, so masks would help most".into(), "bitmasks"),
        Some(Lesson::Deduction) => {
            ("It guesses little. Deduction comes next".into(), "propagation")
        }
        None if problem == Problem::SudokuSolver && pace.guesses.is_none() => {
            return text
                + "\nIts guesses cannot be seen. To count them, mark their line `// kata: guess`.";
        }
        None => return text,
    };
    let command = match practised == Some(approach) {
        true => screen.context.on(screen.solution, "diff"),
        false => screen.context.command(format_args!("start {problem}/{approach}")),
    };
    format!("{text}\n{advice}:\n  {command}")
}

/// What follows `Next:`.
pub fn next_step(screen: &Screen) -> String {
    screen.context.on(screen.solution, "export")
}
