//! The boards that a comparison measures on.

use std::time::Duration;

use rayon::prelude::*;
use sudoku_board::Board;

use crate::Problem;
use crate::problem::Case;

/// One pass over a built-in set may take this long.
const BUDGET: Duration = Duration::from_millis(500);
/// A pass over the user's boards may take this long, and `BUDGET_A_BOARD` more for each.
const OWN_BUDGET: Duration = Duration::from_secs(2);
const BUDGET_A_BOARD: Duration = Duration::from_millis(1);

/// Boards to measure on.
#[derive(Clone, Debug)]
pub struct Set {
    /// A word for it.
    pub name: &'static str,
    /// What its boards are.
    pub about: &'static str,
    /// How many boards were left out because they break the problem's guarantee.
    pub left_out: usize,
    /// A solution that needs longer for one pass over the boards is too slow.
    pub budget: Duration,
    pub(crate) cases: Vec<Case>,
}

impl Set {
    /// The problem's own sets.
    pub fn all(problem: Problem) -> Vec<Set> {
        (problem.spec().sets)()
    }

    /// The user's boards, less those that break the problem's guarantee.
    pub fn own(problem: Problem, boards: &[Board]) -> Set {
        let cases: Vec<Case> =
            boards.par_iter().flat_map(|&board| problem.case("", board)).collect();
        let budget = OWN_BUDGET + BUDGET_A_BOARD * cases.len() as u32;
        Set {
            name: "boards",
            about: "from your file",
            left_out: boards.len() - cases.len(),
            budget,
            cases,
        }
    }

    pub(crate) fn built_in(
        problem: Problem,
        name: &'static str,
        about: &'static str,
        boards: impl IntoIterator<Item = Board>,
    ) -> Set {
        let boards: Vec<Board> = boards.into_iter().collect();
        Set { name, about, budget: BUDGET, ..Set::own(problem, &boards) }
    }

    /// How many boards it has.
    pub fn size(&self) -> usize {
        self.cases.len()
    }
}
