//! A board and its right answer.

use std::fmt;

use sudoku_board::{Board, placements_in_row_order};

use super::check::Check;

/// A search in row order that needs more placements than this is a large one.
const LARGE_SEARCH: u64 = 40_000;
/// With no more givens than this, a board that is easy in row order is hard in other orders.
const FEW_GIVENS: usize = 21;
/// Any search that ends at all fills this many blanks at once.
const FEW_BLANKS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// What a report calls it.
    pub name: &'static str,
    /// The check that it belongs to. A learner's own case has none.
    pub check: Option<Check>,
    pub board: Board,
    pub expected: Answer,
}

impl Case {
    /// Whether a solution that takes a while over it is stuck, and not merely slow.
    pub fn is_instant(&self) -> bool {
        matches!(self.expected, Answer::Valid(_)) || self.board.blanks().count() <= FEW_BLANKS
    }

    pub fn needs_large_search(&self) -> bool {
        let Case { board, expected: Answer::Rows(_), .. } = self else { return false };
        board.givens().count() <= FEW_GIVENS
            || placements_in_row_order(board, LARGE_SEARCH).is_none()
    }
}

/// What a solution returned, or should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Valid(bool),
    Rows(Vec<Vec<char>>),
}

/// `true`, `false`, or the cells in reading order.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Valid(valid) => valid.fmt(f),
            Answer::Rows(rows) => String::from_iter(rows.concat()).fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use crate::problem::Problem;
    use crate::problem::generate::fixture;

    #[rstest]
    #[case("leetcode-example", false)]
    #[case("blog", false)]
    #[case("inkala", true)]
    #[case("gentle-seventeen", true)]
    #[case("leetcode-hardest", true)]
    fn only_a_hard_board_for_a_solver_needs_a_large_search(#[case] name: &str, #[case] is: bool) {
        let needs = |problem: Problem| problem.fair_case(fixture(name)).needs_large_search();
        assert_eq!(Problem::ALL.map(needs), [false, is]);
    }
}
