//! The end of a report: the line that a repair changes, and the next step.

use std::ops::ControlFlow;

use anyhow::Result;

use super::accepted;
use super::quote::{WIDTH, quote, quote_gap};
use super::report::{Screen, where_to_write};
use super::terminal::{say, spinner};
use crate::explain::repair::{self, Progress, Repair};
use crate::judge::retry::Repeats;
use crate::judge::{Judge, Judgement};
use crate::paste::reach::line_that_reaches_out;
use crate::text::{list, wrap};

/// Says whether the user still waits for this report.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// Prints the verdict at once, and its ending when the search for a repair is over.
pub fn show(screen: &Screen, judge: &Judge, is_wanted: IsWanted) -> Result<()> {
    say(screen.verdict())?;
    if let Judgement::Accepted(_) = screen.report.judgement {
        return Ok(say(accepted::ending(screen, judge))?);
    }
    accepted::beside_its_approach(screen, judge).map(say).transpose()?;
    let repair = search(screen, judge, is_wanted)?;
    why_no_search(screen, judge).map(say).transpose()?;
    Ok(say(text(screen, repair.as_ref()))?)
}

/// For a failing paste whose edited copies must not run.
pub fn why_no_search(screen: &Screen, judge: &Judge) -> Option<String> {
    let paste = judge.built(screen.solution, screen.report.failure()?.problem).ok()?.paste;
    let line = line_that_reaches_out(&paste, &judge.compiler).ok()??;
    Some(format!(
        "No edits were tried, since line {line} may reach files, processes, the network or foreign code."
    ))
}

/// Searches for a repair of a failure, with a progress line on a terminal.
pub fn search(screen: &Screen, judge: &Judge, is_wanted: IsWanted) -> Result<Option<Repair>> {
    // An edit could pass by luck where the solution does not always do the same.
    let repeats = screen.report.findings.repeats != Repeats::NotAlways;
    let Some(failure) = screen.report.failure().filter(|_| repeats) else { return Ok(None) };
    let own = screen.context.cases_for(screen.solution)?;
    let line = spinner("Looking for the line to change{msg}")?;
    let found =
        repair::search(judge, screen.solution, &own, failure, &|Progress { tried, edits }| {
            line.set_message(format!(": {tried} of {edits} edits tried"));
            if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    // The search only explains, so an error in it must not lose the verdict.
    Ok(found.unwrap_or(None))
}

pub fn text(screen: &Screen, repair: Option<&Repair>) -> String {
    let Some(repair) = repair else { return format!("Next: {}", next_step(screen)) };
    let Repair { line, other_lines, .. } = repair;
    let mut sentences = vec![match repair.is_insertion {
        true => format!("Something is missing after line {line}. With it, every case passes."),
        false if other_lines.is_empty() => {
            format!("One change at line {line} makes it pass every case.")
        }
        false => format!("A change at line {line} makes it pass every case."),
    }];
    if !other_lines.is_empty() {
        let noun = if other_lines.len() == 1 { "line" } else { "lines" };
        sentences
            .push(format!("That change is needed at {noun} {} too.", list(other_lines, "and")));
    }
    sentences
        .extend(repair.tied_line.map(|line| format!("A change at line {line} would also do.")));
    let mut lines = vec![String::new(), wrap(&sentences.join(" "), WIDTH, 0)];
    match repair.is_insertion {
        true => lines.extend(quote_gap(screen.solution, *line)),
        false => lines.extend(quote(screen.solution, Some(*line))),
    }
    lines.push(format!(
        "Next: mend that, or ask how: {}",
        screen.context.on(screen.solution, "hint")
    ));
    lines.join("\n")
}

fn next_step(screen: &Screen) -> String {
    let Screen { context, solution, report } = screen;
    let on = |action| context.on(solution, action);
    match &report.judgement {
        Judgement::NotStarted => where_to_write(solution),
        Judgement::CompileError(_) => format!("mend that, and run {}", on("judge")),
        Judgement::Accepted(_) => on("export"),
        Judgement::Failed(_) if report.findings.repeats != Repeats::Always => {
            format!("look for that, and run {}", on("judge"))
        }
        Judgement::Failed(_) => on("hint"),
    }
}
