//! What a solver's output shows, when its writes show no slip.

use sudoku_board::{Board, Flaw};

use super::cause::{Cause, Diagnosis};
use crate::explain::account::{Account, Deed};
use crate::explain::checklist::{Checklist, Extent, Standing};
use crate::explain::pattern::{Aspect, Pattern};
use crate::problem::Check;
use crate::problem::generate::solved;
use crate::text::{count, list};

pub fn diagnose(
    board: &Board,
    rows: &[Vec<char>],
    checklist: &Checklist,
    account: Option<&Account>,
) -> Option<Diagnosis> {
    if let Err(Flaw::ChangedGiven { .. }) = board.check_solution(rows) {
        return Some(Diagnosis::new(Cause::ChangedGiven, "It wrote over a given."));
    }
    let output = Board::from_rows(rows).ok().filter(|output| is_right_so_far(board, output))?;
    // Without its writes, or after a search that gave up, blanks could follow from any slip.
    let is_erasure =
        |deed: &Deed| matches!(deed, Deed::Wrote { values, .. } if values.contains(&'.'));
    let went_straight = account
        .filter(|account| account.last_answer() != Some(false))
        .filter(|account| !account.deeds.iter().any(is_erasure));

    match checklist.standing(Check::OneBlank) {
        Standing::Failed(Extent::Exactly(Pattern {
            fails: true,
            aspect: Aspect::Digit,
            values,
        })) => {
            let digits = list(values, "or");
            let text = format!("With one blank, it fails exactly when the answer is {digits}.");
            Some(Diagnosis::new(Cause::SkippedDigit, text))
        }
        Standing::Failed(Extent::Counted { failed, run, .. })
            if failed == run && output == *board && went_straight.is_some() =>
        {
            Some(Diagnosis::new(Cause::BoardUntouched, "It left the board as it was given."))
        }
        _ => {
            went_straight?;
            let blanks = count(output.blanks().count(), "blank");
            let text = format!("It returned with {blanks} left, and no wrong digit.");
            Some(with_no_forced_cell(&output, Diagnosis::new(Cause::StoppedEarly, text)))
        }
    }
}

/// Whether each digit that has been `reached` is that of the board's solution.
pub fn is_right_so_far(board: &Board, reached: &Board) -> bool {
    let solution = solved(board);
    reached.givens().all(|cell| reached[cell] == solution[cell])
}

/// Adds that none of the blanks that are left is forced, if that is so.
pub fn with_no_forced_cell(reached: &Board, diagnosis: Diagnosis) -> Diagnosis {
    let candidates = |cell| Vec::from_iter(reached.candidates(cell));
    let tightest = reached.blanks().min_by_key(|&cell| candidates(cell).len());
    let Some(cell) = tightest.filter(|&cell| candidates(cell).len() > 1) else { return diagnosis };
    let text = format!(
        "No cell is forced: each blank has two candidates or more, as {cell} has {}.",
        list(candidates(cell), "and"),
    );
    Diagnosis { cells: vec![cell.index()], ..diagnosis.and(Some(text)) }
}
