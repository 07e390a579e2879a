//! A race without a terminal: a short account, or JSON.

use std::cmp::Reverse;

use serde::Serialize;
use sudoku_board::Cell;

use super::race::{Race, describe, rewrites};
use crate::commands::context::Context;
use crate::commands::report::{not_started, where_to_write};
use crate::commands::terminal::{one_line, wrapped};
use crate::explain::trace::Trace;
use crate::judge::Verdict;
use crate::text::{count, escape, list};

const FIRST_STEPS: usize = 8;
const MOST_REWRITTEN: usize = 3;

pub fn text(context: &Context, race: &Race) -> String {
    let accounts: Vec<String> = race.traces.iter().map(|trace| account(context, trace)).collect();
    format!("On {}:\n\n{}", race.board_name(), accounts.join("\n\n"))
}

fn account(context: &Context, trace: &Trace) -> String {
    if trace.solution.is_blank() {
        let next = where_to_write(&trace.solution);
        return format!("{}\nNext: {next}", not_started(&trace.solution));
    }
    let guesses = trace.guesses.map(|guesses| format!(" and {}", count(guesses, "guess")));
    let name = one_line(&trace.solution.id());
    let steps = count(trace.total_steps, "step");
    let mut lines =
        vec![format!("{name}: {}, with {steps}{}.", trace.verdict, guesses.unwrap_or_default())];
    lines.extend(trace.why_hidden.map(String::from));
    if trace.truncated {
        lines.push(format!(
            "The trace was cut short, and keeps {}.",
            count(trace.steps.len(), "step")
        ));
    }
    if trace.is_visible() && !trace.steps.is_empty() {
        let mut cells: Vec<(Cell, usize)> =
            Cell::all().zip(rewrites(trace)).filter(|&(_, n)| n > 0).collect();
        cells.sort_by_key(|&(_, times)| Reverse(times));
        let most = cells
            .iter()
            .take(MOST_REWRITTEN)
            .map(|(cell, n)| format!("{cell} ({})", count(*n, "time")));
        lines.push(match list(most, "and") {
            most if most.is_empty() => "No cell was rewritten.".into(),
            most => format!("Most rewritten: {most}."),
        });
        lines.push("The first steps:".into());
        lines.extend(
            trace.steps.iter().take(FIRST_STEPS).map(|step| format!("  {}", describe(step))),
        );
    }
    if let Some(diagnosis) = &trace.diagnosis {
        lines.extend(diagnosis.step.map(|step| format!("It went wrong at step {step}.")));
        lines.extend(escape(&diagnosis.text).lines().map(String::from));
    }
    lines.extend(trace.mistaken_line.map(|line| format!("The line to mend is {line}.")));
    if trace.diagnosis.is_none() && trace.verdict != Verdict::Accepted {
        lines.push(format!("Next: {}", context.on(&trace.solution, "judge")));
    }
    wrapped(&lines.join("\n  "), 2)
}

#[derive(Serialize)]
pub struct RaceJson {
    board: String,
    solutions: Vec<TraceJson>,
}

#[derive(Serialize)]
struct TraceJson {
    id: String,
    visible: bool,
    guesses: Option<u64>,
    truncated: bool,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    line: usize,
    cell: String,
    value: char,
}

pub fn json(race: &Race) -> RaceJson {
    let solutions = race.traces.iter().map(|trace| TraceJson {
        id: trace.solution.id(),
        visible: trace.is_visible(),
        guesses: trace.guesses,
        truncated: trace.truncated,
        steps: trace
            .steps
            .iter()
            .map(|s| StepJson { line: s.line, cell: s.cell.to_string(), value: s.value })
            .collect(),
    });
    RaceJson { board: race.board.to_string(), solutions: solutions.collect() }
}
