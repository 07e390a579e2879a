//! The boards on which edits are tried before the judge sees them.

use sudoku_board::placements_in_row_order;

use crate::problem::{Answer, Case};

/// A board is easy, or moderate, if a search in row order places at most this many digits.
const EASY: u64 = 300;
const MODERATE: u64 = 5_000;
/// A board with more is neither, since a search in another order may find it hard.
const MOST_BLANKS: usize = 55;

/// Each list has its easiest board first, where nearly every bad edit fails at once.
pub struct Boards {
    /// For every edit.
    pub quick: Vec<Case>,
    /// For one that has passed those.
    pub thorough: Vec<Case>,
}

impl Boards {
    pub fn new(cases: &[Case], failed: Case) -> Boards {
        // A trial's steps grow board by board, so there must be no leap up to the failed one.
        let hardest = Some(difficulty(&failed)).filter(|&it| it <= MODERATE).unwrap_or(0).max(EASY);
        let mut boards =
            Boards { quick: sample(cases, 6, hardest), thorough: sample(cases, 100, MODERATE) };
        if difficulty(&failed) <= MODERATE {
            insert(&mut boards.quick, failed.clone());
        }
        boards.add(failed);
        boards
    }

    /// Adds a board that the judge has failed someone on.
    pub fn add(&mut self, case: Case) {
        insert(&mut self.thorough, case);
    }
}

/// So many cases of each kind, evenly spread from its first to its last.
fn sample(cases: &[Case], each: usize, hardest: u64) -> Vec<Case> {
    let mut sample = Vec::new();
    for kind in cases.chunk_by(|a, b| a.name == b.name) {
        let kind = Vec::from_iter(kind.iter().filter(|case| difficulty(case) <= hardest));
        let count = each.min(kind.len());
        sample.extend((0..count).map(|n| kind[n * (kind.len() - 1) / (count - 1).max(1)].clone()));
    }
    sample.sort_by_cached_key(difficulty);
    sample
}

fn insert(cases: &mut Vec<Case>, case: Case) {
    let own = difficulty(&case);
    cases.insert(cases.partition_point(|other| difficulty(other) < own), case);
}

fn difficulty(case: &Case) -> u64 {
    match case.expected {
        Answer::Valid(_) => 0,
        Answer::Rows(_) if case.board.blanks().count() > MOST_BLANKS => u64::MAX,
        Answer::Rows(_) => placements_in_row_order(&case.board, MODERATE).unwrap_or(u64::MAX),
    }
}
