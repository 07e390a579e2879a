//! A validator's wrong answer: which clashes it misses, or which valid boards it rejects.

use anyhow::Result;
use sudoku_board::{Cell, Digit};

use super::cause::{Cause, Diagnosis};
use super::pattern::{Sample, in_common};
use crate::explain::experiments::Experiments;
use crate::judge::Failure;
use crate::problem::generate::{fixture, only, pairs};
use crate::problem::{Answer, Case, Status};
use crate::text::grouped;

pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Diagnosis> {
    let board = &failure.board;
    let is_clash = |[a, b]: &[Cell; 2]| a.shared_unit(*b).is_some();
    if failure.answer() == Some(Answer::Valid(true)) {
        let boards = "clashes between two givens alone";
        let text = survey(experiments, pairs().filter(is_clash), false, boards, "misses")?;
        return Ok(Diagnosis::new(Cause::MissedClash, text.unwrap_or("It misses a clash.".into())));
    }
    let text = match board.givens().collect::<Vec<_>>()[..] {
        [] => Some("It rejects even the empty board.".into()),
        [_] => {
            let cells = Cell::all().map(|cell| [cell; 2]);
            survey(experiments, cells, true, "boards with one given", "rejects")?
        }
        [a, b] if board[a] == board[b] => {
            let apart = pairs().filter(|pair| !is_clash(pair));
            survey(experiments, apart, true, "valid boards with two equal givens", "rejects")?
        }
        _ => {
            let blog = failure.problem.fair_case(fixture("blog"));
            (Status::of(board) == Status::Unsolvable && experiments.fault_on(&blog)?.is_none())
                .then(|| {
                    "It accepts the blog board, which has a solution, and this one has none.".into()
                })
        }
    };
    let watched = experiments.watch(&failure.case())?;
    let alike = watched.filter(|run| run.fault.as_ref() == Some(&failure.fault));
    let diagnosis =
        Diagnosis::new(Cause::FalseClash, text.unwrap_or("It rejects a valid board.".into()));
    Ok(Diagnosis { line: alike.and_then(|run| run.record.returned_false), ..diagnosis })
}

/// Tries each digit in each of these places, and says on which of those `boards` it `errs`.
fn survey(
    experiments: &Experiments,
    places: impl Iterator<Item = [Cell; 2]>,
    are_valid: bool,
    boards: &str,
    errs: &str,
) -> Result<Option<String>> {
    let samples: Vec<Sample> =
        places.flat_map(|cells| Digit::all().map(move |digit| Sample { cells, digit })).collect();
    let case = |sample: &Sample| Case {
        name: "",
        board: only(sample.digit, &sample.cells),
        expected: Answer::Valid(are_valid),
    };
    let run = experiments.survey(&samples.iter().map(case).collect::<Vec<_>>())?;
    Ok(run.map(|run| {
        let which = match run.figures.failed.len() {
            0 => "none".into(),
            all if all == samples.len() => "every one".into(),
            some => in_common(&samples, &run.figures.failed)
                .map_or(grouped(some), |words| format!("exactly those {words}")),
        };
        format!("Of the {} {boards}, it {errs} {which}.", grouped(samples.len()))
    }))
}
