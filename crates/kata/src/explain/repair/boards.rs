//! The boards on which edits are tried before the judge sees them.

use std::time::Duration;

use anyhow::Result;
use sudoku_board::placements_in_row_order;

use crate::problem::{Answer, Case};
use crate::run::driver::protocol::Limits;
use crate::run::program::Program;

/// A board is easy, or moderate, if a search in row order places at most this many digits.
const EASY: u64 = 300;
const MODERATE: u64 = 5_000;
/// A board with more is neither, since a search in another order may find it hard.
const MOST_BLANKS: usize = 55;
/// A solver that is right passes such boards well within this time.
const PATIENCE: Duration = Duration::from_millis(300);

/// Each list has its easiest board first, where nearly every bad edit fails at once.
pub struct Boards {
    /// For every edit.
    pub quick: Vec<Case>,
    /// Whether the unedited solution fails one of those.
    pub show_a_fault: bool,
    /// For an edit that has passed those.
    pub thorough: Vec<Case>,
}

impl Boards {
    /// `program` is the unedited solution, which failed one of the cases.
    pub fn new(program: &Program, cases: &[Case], failed: Case) -> Result<Boards> {
        let up_to = |hardest| {
            let mut quick = sample(cases, 6, hardest);
            if difficulty(&failed) <= hardest {
                insert(&mut quick, failed.clone());
            }
            let fault = program.check(&quick, Limits::each(PATIENCE))?.fault;
            anyhow::Ok((quick, fault.is_some()))
        };
        // A trial's steps grow board by board, so a harder board needs those that lead up to it.
        let (quick, show_a_fault) = match up_to(EASY)? {
            (_, false) if (EASY + 1..=MODERATE).contains(&difficulty(&failed)) => {
                up_to(difficulty(&failed))?
            }
            easy => easy,
        };
        let mut boards = Boards { quick, show_a_fault, thorough: sample(cases, 100, MODERATE) };
        boards.add(failed);
        Ok(boards)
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
