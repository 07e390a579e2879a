//! The slips that a solver's writes show, when it searched on the board and gave a wrong answer.

use anyhow::Result;
use sudoku_board::{Board, Cell};

use super::cause::{Cause, Diagnosis};
use crate::explain::experiments::Experiments;
use crate::explain::steps::{Step, cells_after, replay};
use crate::judge::Failure;
use crate::run::driver::protocol::{Return, Write};
use crate::text::count;

pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Option<Diagnosis>> {
    let Some(run) = experiments.watch(&failure.case())? else { return Ok(None) };
    let is_whole = run.fault.as_ref() == Some(&failure.fault) && !run.record.truncated;
    if !is_whole || !run.record.shows_search() {
        return Ok(None);
    }
    let (board, steps) = (&failure.board, replay(&failure.board, &run.record.writes));
    let erased =
        || erased_solution(board, &steps, run.record.returns.as_deref().unwrap_or_default());
    if let Some(slip) = bad_output(board, &steps).or_else(erased) {
        return Ok(Some(slip));
    }
    if let Some(slip) = missed_undo(board, &steps)
        && reads_its_writes(experiments, failure, &run.record.writes)?
    {
        return Ok(Some(slip));
    }
    Ok(kept_clash(board, &steps))
}

/// A solver that keeps its state in tables need not erase a guess from the board. Such a one places
/// the same digits when each write is undone behind its back.
fn reads_its_writes(
    experiments: &Experiments,
    failure: &Failure,
    writes: &[Write],
) -> Result<bool> {
    let placed = |writes: &[Write]| {
        Vec::from_iter(writes.iter().copied().filter(|write| write.value != '.'))
    };
    let undone = experiments.watch_and_undo(&failure.case())?;
    Ok(undone.is_some_and(|run| placed(&run.record.writes) != placed(writes)))
}

/// The diagnosis, as seen at the step with this index and in these cells.
fn seen(at: usize, cells: &[Cell], diagnosis: Diagnosis) -> Diagnosis {
    let cells = cells.iter().map(|cell| cell.index()).collect();
    Diagnosis { step: Some(at + 1), cells, ..diagnosis }
}

/// A diagnosis whose line is that of the step with this index.
fn blame(steps: &[Step], at: usize, cause: Cause, text: String) -> Diagnosis {
    let Step { line, cell, .. } = steps[at];
    Diagnosis { line: Some(line), ..seen(at, &[cell], Diagnosis::new(cause, text)) }
}

fn placements(steps: &[Step]) -> String {
    count(steps.iter().filter(|step| step.is_placement).count(), "placement")
}

/// The first write to a given that came back changed, or of a symbol that is no digit and stayed.
fn bad_output(board: &Board, steps: &[Step]) -> Option<Diagnosis> {
    let (givens, output) = (cells_after(board, &[]), cells_after(board, steps));
    let is_bad = |step: &Step| match (board[step.cell], step.cell.index()) {
        (Some(_), index) => output[index] != givens[index],
        (None, index) => output[index] == step.value && !step.is_digit() && step.value != '.',
    };
    let at = steps.iter().position(is_bad)?;
    let Step { line, cell, value, .. } = steps[at];
    let wrote = format!("Line {line} wrote {value:?} in {cell}");
    Some(match board[cell] {
        Some(given) => {
            let text = format!("It wrote over a given.\n{wrote}, which was given as {given}.");
            blame(steps, at, Cause::ChangedGiven, text)
        }
        None => {
            let text = format!("{wrote}.\nA digit is '1' to '9', and a blank is '.'.");
            blame(steps, at, Cause::NotADigit, text)
        }
    })
}

/// A search may only pass through the solution, as it tries each digit. It has known the solution if
/// it returned true, or, where it returns no `bool`, if it wrote only digits that fit.
fn erased_solution(board: &Board, steps: &[Step], returns: &[Return]) -> Option<Diagnosis> {
    let blanks = board.blanks().count();
    let at = 1 + steps.iter().position(|step| step.right == blanks)?;
    let Step { line, cell, value, .. } = *steps.get(at)?;
    let all_fit = || steps[..at].iter().all(|step| step.is_placement || !step.is_digit());
    if !returns.iter().filter_map(|event| event.value).max().unwrap_or_else(all_fit) {
        return None;
    }
    let did = if value == '.' { "emptied".into() } else { format!("wrote {value:?} in") };
    let text = format!(
        "It solved the board, and then erased the solution.\n\
         After {} every cell was right. Then line {line} {did} {cell}.",
        placements(&steps[..at])
    );
    Some(blame(steps, at, Cause::ErasedSolution, text))
}

fn missed_undo(board: &Board, steps: &[Step]) -> Option<Diagnosis> {
    let at = steps.iter().position(|step| step.is_digit() && step.leftover.is_some())?;
    let Step { line, cell, value, leftover, .. } = steps[at];
    let leftover = leftover?;
    let text = format!(
        "It went back to an earlier cell while a later guess was still on the board.\n\
         Line {line} wrote {value} in {cell}, but the {} that it had tried in {leftover} was not erased.",
        cells_after(board, &steps[..=at])[leftover.index()],
    );
    Some(seen(at, &[cell, leftover], Diagnosis::new(Cause::MissedUndo, text)))
}

fn kept_clash(board: &Board, steps: &[Step]) -> Option<Diagnosis> {
    let is_kept = |at: usize| steps.get(at + 1).is_none_or(|next| next.depth > steps[at].depth);
    let at = (0..steps.len())
        .find(|&at| steps[at].is_digit() && !steps[at].is_placement && is_kept(at))?;
    let (Step { line, cell, value, .. }, cells) = (steps[at], cells_after(board, &steps[..at]));
    let holders = Cell::all().filter(|&other| other != cell && cells[other.index()] == value);
    let peers = holders.filter_map(|other| Some((other, other.shared_unit(cell)?)));
    // A given is the surest witness, since a written digit may be a leftover.
    let (peer, unit) = peers.min_by_key(|&(peer, _)| board[peer].is_none())?;
    let kind = if board[peer].is_some() { "the given" } else { "its own digit" };
    let text = format!(
        "It kept a digit that clashes.\n\
         Line {line} wrote {value} in {cell}, but {kind} in {peer} is {value} too, in {unit}."
    );
    Some(seen(at, &[cell, peer], blame(steps, at, Cause::KeptClash, text)))
}
