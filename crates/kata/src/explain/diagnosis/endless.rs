//! A solution that a limit stopped: is it stuck, or only slow?

use anyhow::Result;
use sudoku_board::{Board, placements_in_row_order};

use super::cause::{Cause, Diagnosis};
use super::solver::{is_right_so_far, with_no_forced_cell};
use crate::explain::checklist::{Checklist, Standing};
use crate::explain::experiments::Experiments;
use crate::explain::steps::{cells_after, replay};
use crate::judge::Failure;
use crate::problem::{Check, Problem};
use crate::run::driver::protocol::{Fault, Record, Write};
use crate::text::{count, grouped};

/// The longest circle of writes that is looked for, and the fewest writes that can show one.
const LONGEST_CIRCLE: usize = 200;
const FEWEST_WRITES: usize = 2000;

pub fn diagnose(
    experiments: &Experiments,
    failure: &Failure,
    checklist: &Checklist,
) -> Result<Option<Diagnosis>> {
    let case = failure.case();
    let watched = experiments.watch(&case)?;
    let Some(run) = watched.filter(|run| run.fault.as_ref().is_some_and(Fault::ran_on)) else {
        return Ok(None);
    };
    let record = &run.record;
    let (line, runaway) =
        match (record.recursion, record.endless_loop().map(|endless| endless.line)) {
            (Some(line), _) => (line, format!("the function at line {line} kept calling itself")),
            (_, Some(line)) => (line, format!("the loop at line {line} kept turning")),
            _ if failure.problem == Problem::ValidSudoku => return Ok(None),
            _ => return Ok(slow(experiments, failure, checklist, record)),
        };
    let stuck = |text| Diagnosis { line: Some(line), ..Diagnosis::new(Cause::Stuck, text) };
    if failure.problem == Problem::ValidSudoku {
        return Ok(Some(stuck(format!("It never answered: {runaway}."))));
    }

    // A recursion is stopped soon after it runs away, so its quiet time is short.
    let quiet = if record.recursion.is_some() { 1000 } else { record.now / 2 };
    if record.now - record.last_change < quiet {
        let Some(circle) = circle(&record.writes) else {
            return Ok(slow(experiments, failure, checklist, record));
        };
        let writes = count(circle, "write");
        return Ok(Some(stuck(format!("It made the same {writes} over and over, and {runaway}."))));
    }
    // On a board that does not change, a stuck loop looks like a long search in another grid.
    if record.recursion.is_none() && case.needs_large_search() {
        return Ok(None);
    }
    let steps = replay(&case.board, &record.writes);
    let cells = cells_after(&case.board, &steps);
    let reached = Board::from_rows(&cells.chunks(9).map(Vec::from).collect::<Vec<_>>()).ok();
    Ok(Some(
        match reached
            .filter(|reached| record.shows_search() && is_right_so_far(&case.board, reached))
        {
            Some(reached) => {
                let filled = count(reached.givens().count() - case.board.givens().count(), "cell");
                let text = format!(
                    "It filled {filled} rightly. Then {runaway} without changing the board."
                );
                let diagnosis = with_no_forced_cell(&reached, stuck(text));
                Diagnosis { step: Some(steps.len()), reached: Some(reached), ..diagnosis }
            }
            None if record.assignments == 0 && !record.missed_some => {
                with_no_forced_cell(&case.board, stuck(format!("It wrote nothing, and {runaway}.")))
            }
            None => stuck(format!("It never finished: {runaway}.")),
        },
    ))
}

/// The length of the circle, if the later half of the writes goes round one.
fn circle(writes: &[Write]) -> Option<usize> {
    let later = Some(&writes[writes.len() / 2..]).filter(|_| writes.len() >= FEWEST_WRITES)?;
    (1..=LONGEST_CIRCLE).find(|&length| later[length..] == later[..later.len() - length])
}

/// It is slow only if it has passed the boards with one blank, and all others before this one.
fn slow(
    experiments: &Experiments,
    failure: &Failure,
    checklist: &Checklist,
    record: &Record,
) -> Option<Diagnosis> {
    let is_sound =
        *checklist.standing(Check::OneBlank) == Standing::Passed && failure.check.is_some();
    if !is_sound || !matches!(failure.fault, Fault::Time { .. }) || record.recursion.is_some() {
        return None;
    }
    let text = "It solves the easier boards, and is still searching on this one.";
    // A smaller count would say little, since a solver may write a digit only to test it.
    let needed = placements_in_row_order(&failure.board, record.placements);
    let size = needed.filter(|_| record.shows_search()).map(|needed| {
        format!(
            "It made {} in the {} s that it was watched. A search in row order needs only {}.",
            count(record.placements, "placement"),
            experiments.brief.each_board.as_secs_f32(),
            grouped(needed),
        )
    });
    Some(Diagnosis::new(Cause::SlowSearch, text).and(size))
}
