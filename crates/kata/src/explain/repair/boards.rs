//! The boards on which edits are tried before the judge sees them.

use std::time::Duration;

use anyhow::Result;
use sudoku_board::placements_in_row_order;

use crate::problem::{Answer, Case};
use crate::run::driver::protocol::Limits;
use crate::run::program::Program;

/// A board is easy, or moderate, if a search in row order places at most this many digits.
const EASY_PLACEMENTS: u64 = 300;
const MODERATE_PLACEMENTS: u64 = 5_000;
/// A board with more is neither, since a search in another order may find it hard.
const MOST_BLANKS: usize = 55;
/// A solver that is right passes such boards well within this time.
const BOARD_TIME_LIMIT: Duration = Duration::from_millis(300);

/// First come a few boards that show the fault, from the easiest up, so that nearly every bad edit
/// fails at once. Many more follow them.
///
/// `None` if the unedited `program` passes all of those few. An edit could then pass by luck, as it
/// might for a solver that is only slow, and would point at a line that is right.
pub fn choose(program: &Program, cases: &[Case], failed: &Case) -> Result<Option<Vec<Case>>> {
    // A trial's steps grow board by board, so a harder board needs those that lead up to it.
    for hardest in [EASY_PLACEMENTS, difficulty(failed).min(MODERATE_PLACEMENTS)] {
        let mut few = Vec::from_iter((difficulty(failed) <= hardest).then(|| failed.clone()));
        few.extend(sample(cases, 6, hardest));
        few.sort_by_cached_key(difficulty);
        if !passes(program, &few)? {
            return Ok(Some([few, sample(cases, 50, EASY_PLACEMENTS)].concat()));
        }
    }
    Ok(None)
}

pub fn passes(program: &Program, boards: &[Case]) -> Result<bool> {
    Ok(program.check(boards, Limits::each(BOARD_TIME_LIMIT))?.fault.is_none())
}

/// So many cases of each kind, evenly spread from its first to its last.
pub fn sample(cases: &[Case], each: usize, hardest: u64) -> Vec<Case> {
    let mut sample = Vec::new();
    for kind in cases.chunk_by(|a, b| a.name == b.name) {
        let count = each.min(kind.len());
        let spread = (0..count).map(|n| &kind[n * (kind.len() - 1) / (count - 1).max(1)]);
        sample.extend(spread.filter(|case| difficulty(case) <= hardest).cloned());
    }
    sample.sort_by_cached_key(difficulty);
    sample
}

fn difficulty(case: &Case) -> u64 {
    match case.expected {
        Answer::Valid(_) => 0,
        Answer::Rows(_) if case.board.blanks().count() > MOST_BLANKS => u64::MAX,
        Answer::Rows(_) => {
            placements_in_row_order(&case.board, MODERATE_PLACEMENTS).unwrap_or(u64::MAX)
        }
    }
}
