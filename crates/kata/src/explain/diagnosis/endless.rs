//! A solution that a limit stopped: is it stuck, or only slow?

use anyhow::Result;
use sudoku_board::{Board, placements_in_row_order};

use super::cause::{Cause, Diagnosis};
use super::solver::with_forced_cells;
use crate::explain::experiments::Experiments;
use crate::explain::steps::{cells_after, replay};
use crate::judge::{Failure, built_in};
use crate::problem::generate::{fixture, solved, without};
use crate::problem::{Case, Problem};
use crate::run::driver::protocol::{Fault, Record, Write};
use crate::text::count;

/// The longest circle of writes that is looked for, and the fewest writes that can show one.
const LONGEST_CIRCLE: usize = 200;
const FEWEST_WRITES: usize = 2000;
/// A case with at most this many blanks is an easy one.
const EASY: usize = 30;

pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Option<Diagnosis>> {
    let case = failure.case();
    let watched = experiments.watch(&case)?;
    let Some(run) = watched.filter(|run| run.fault.as_ref().is_some_and(Fault::ran_on)) else {
        return Ok(None);
    };
    let record = &run.record;
    let (line, runaway) = match (record.recursion, record.endless_loop().map(|it| it.line)) {
        (Some(line), _) => (line, format!("the function at line {line} kept calling itself")),
        (_, Some(line)) => (line, format!("the loop at line {line} kept turning")),
        _ if failure.problem == Problem::ValidSudoku => return Ok(None),
        _ => return slow(experiments, failure, record),
    };
    let stuck = |text| Diagnosis { line: Some(line), ..Diagnosis::new(Cause::Stuck, text) };
    if failure.problem == Problem::ValidSudoku {
        return Ok(Some(stuck(format!("It never answered: {runaway}."))));
    }

    // A recursion is stopped soon after it runs away, so its quiet time is short.
    let quiet = if record.recursion.is_some() { 1000 } else { record.now / 2 };
    if record.now - record.last_change < quiet {
        let Some(circle) = circle(&record.writes) else {
            return slow(experiments, failure, record);
        };
        let writes = count(circle, "write");
        return Ok(Some(stuck(format!("It made the same {writes} over and over, and {runaway}."))));
    }
    // On a board that does not change, a stuck loop looks like a long search in another grid.
    let is_sure = record.recursion.is_some()
        || record.shows_search() && !case.needs_large_search()
        || hangs_on_a_small_board(experiments)?;
    if !is_sure {
        return Ok(None);
    }
    let steps = replay(&case.board, &record.writes);
    let cells = cells_after(&case.board, &steps);
    let reached = Board::from_rows(&cells.chunks(9).map(Vec::from).collect::<Vec<_>>()).ok();
    let solution = solved(&case.board);
    let is_right = |reached: &Board| reached.givens().all(|cell| reached[cell] == solution[cell]);
    Ok(Some(match reached.filter(|reached| record.shows_search() && is_right(reached)) {
        Some(reached) => {
            let filled = count(reached.givens().count() - case.board.givens().count(), "cell");
            let text =
                format!("It filled {filled} rightly. Then {runaway} without changing the board.");
            let diagnosis = with_forced_cells(&reached, stuck(text));
            Diagnosis { step: Some(steps.len()), reached: Some(reached), ..diagnosis }
        }
        None => stuck(format!("It never finished: {runaway}.")),
    }))
}

/// The length of the circle, if the later half of the writes goes round one.
fn circle(writes: &[Write]) -> Option<usize> {
    let later = Some(&writes[writes.len() / 2..]).filter(|_| writes.len() >= FEWEST_WRITES)?;
    (1..=LONGEST_CIRCLE).find(|&length| later[length..] == later[..later.len() - length])
}

/// Any search finishes these at once: a board with one blank, and one with no forced cell left.
fn hangs_on_a_small_board(experiments: &Experiments) -> Result<bool> {
    let (mut board, solution) = (fixture("blog"), solved(&fixture("blog")));
    let one_blank = without(solution, board.blanks().take(1));
    let forced = |board: &Board| board.blanks().find(|&cell| board.candidates(cell).count() == 1);
    while let Some(cell) = forced(&board) {
        board[cell] = solution[cell];
    }
    let cases = [one_blank, board].map(|board| Problem::SudokuSolver.fair_case(board));
    let run = experiments.program.check(&cases, experiments.brief)?;
    Ok(run.fault.is_some_and(|fault| fault.ran_on()))
}

/// It is slow only if it is right on the easy boards, for as far as it gets through them.
fn slow(
    experiments: &Experiments,
    failure: &Failure,
    record: &Record,
) -> Result<Option<Diagnosis>> {
    let Fault::Time { .. } = failure.fault else { return Ok(None) };
    let mut easy: Vec<Case> = built_in::cases(experiments.probed.compiler, failure.problem)?.into();
    easy.retain(|case| case.board.blanks().count() <= EASY);
    easy.sort_by_key(|case| case.board.blanks().count());
    // The smallest boards are so many that they would use up the time.
    easy.dedup_by_key(|case| case.board.blanks().count());
    let run = experiments.program.check(&easy, experiments.brief)?;
    let is_right = run.fault.as_ref().is_none_or(Fault::is_slowness);
    if !is_right || easy[run.index].board.blanks().count() <= 1 || record.recursion.is_some() {
        return Ok(None);
    }
    let solved = count(run.index + usize::from(run.fault.is_none()), "easier board");
    let text = format!("It solves {solved}, and is too slow for this one.");
    let seen = record.placements;
    let needed = placements_in_row_order(&failure.board, 20_000_000);
    let size = needed.filter(|_| record.shows_search()).map(|needed| {
        format!(
            "It made {} in the {} s that it was watched. A search in row order needs {} in all.",
            count(seen, "placement"),
            experiments.brief.each_board.as_secs_f32(),
            count(needed, "placement"),
        )
    });
    Ok(Some(Diagnosis::new(Cause::SlowSearch, text).and(size)))
}
