//! A solver's wrong answer: from its writes if they show a slip, and else from outside.

use anyhow::Result;
use sudoku_board::{Board, Cell, Digit, Flaw};

use super::cause::{Cause, Diagnosis};
use super::pattern::{Sample, in_common};
use super::writes;
use crate::explain::experiments::Experiments;
use crate::judge::Failure;
use crate::problem::generate::{fixture, solved, without};
use crate::problem::{Answer, Case};
use crate::text::{count, list};

pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Option<Diagnosis>> {
    // On a small board, the copy back from a grid of its own would pass for a search.
    let example = failure.problem.fair_case(fixture("leetcode-example"));
    let on_example = experiments.watch(&example)?;
    let is_visible = on_example.as_ref().is_some_and(|run| run.record.shows_search());
    if is_visible && let Some(diagnosis) = writes::diagnose(experiments, failure)? {
        return Ok(Some(diagnosis));
    }

    let (board, solution) = (&failure.board, solved(&failure.board));
    let Some(Answer::Rows(rows)) = failure.answer() else { return Ok(None) };
    if let Err(Flaw::ChangedGiven { .. }) = board.check_solution(&rows) {
        return Ok(Some(Diagnosis::new(Cause::ChangedGiven, "It wrote over a given.")));
    }
    let is_right = |output: &Board| output.givens().all(|cell| output[cell] == solution[cell]);
    let Some(output) = Board::from_rows(&rows).ok().filter(is_right) else { return Ok(None) };

    let (samples, cases) = one_blank_boards(&solution);
    let Some(survey) = experiments.survey(&cases)?.map(|run| run.figures) else { return Ok(None) };
    let never_writes = on_example.is_some_and(|run| run.record.assignments == 0)
        && experiments.fault_on(&example)?.is_some();
    if output == *board && !survey.changed && never_writes {
        let text = "It never writes a digit to the board that it was given.\n\
                    Even each board with a single blank comes back unchanged.";
        return Ok(Some(Diagnosis::new(Cause::BoardUntouched, text)));
    }
    let pattern = in_common(&samples, &survey.failed)
        .map(|words| format!("Of the boards with a single blank, it fails exactly those {words}."));
    let fills = |cell| {
        (0..cases.len()).any(|at| samples[at].cells[0] == cell && !survey.failed.contains(&at))
    };
    let diagnosis = match board.blanks().collect::<Vec<_>>()[..] {
        [blank] if fills(blank) && pattern.is_some() => {
            let text = format!("It passed over the right digit for {blank}.");
            Diagnosis::new(Cause::SkippedDigit, text)
        }
        // An unchanged board could follow any slip in a grid of its own.
        [_, _, ..] if output == *board && !is_visible => return Ok(None),
        _ => stopped_early(board, &output),
    };
    Ok(Some(diagnosis.and(pattern)))
}

fn stopped_early(board: &Board, output: &Board) -> Diagnosis {
    let blanks = count(output.blanks().count(), "blank");
    let wrote = if output == board { "it filled none" } else { "its digits are right" };
    let text = format!("It returned with {blanks} left, and {wrote}.");
    with_forced_cells(output, Diagnosis::new(Cause::StoppedEarly, text))
}

/// Adds whether forced cells had run out, on a board that is right so far.
pub fn with_forced_cells(reached: &Board, diagnosis: Diagnosis) -> Diagnosis {
    let Some(cell) = reached.blanks().min_by_key(|&cell| reached.candidates(cell).count()) else {
        return diagnosis.and(Some("The board was already solved.".into()));
    };
    let text = match &reached.candidates(cell).collect::<Vec<_>>()[..] {
        [digit] => format!("Forced cells had not run out: {cell} can only hold {digit}."),
        candidates => format!(
            "Each blank that is left has two candidates or more, so no cell is forced.\n\
             For example, {cell} can hold {}. A solver has to be able to guess.",
            list(candidates, "or"),
        ),
    };
    Diagnosis { cells: vec![cell.index()], ..diagnosis.and(Some(text)) }
}

/// The full board with one blank, for every cell, and renumbered so that it needs every digit.
fn one_blank_boards(full: &Board) -> (Vec<Sample>, Vec<Case>) {
    let next = |digit| Digit::all().cycle().skip_while(|&other| other != digit).nth(1);
    let (mut full, mut samples, mut cases) = (*full, Vec::new(), Vec::new());
    for _ in 0..9 {
        Cell::all().for_each(|cell| full[cell] = full[cell].and_then(next));
        for cell in Cell::all() {
            let expected = Answer::Rows(full.to_rows());
            cases.push(Case { name: "", board: without(full, [cell]), expected });
            samples.push(Sample { cells: [cell; 2], digit: full[cell].expect("it is full") });
        }
    }
    (samples, cases)
}
