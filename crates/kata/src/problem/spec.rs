//! What the tool knows about a problem. Each problem fills this in, in a file of its own.

use sudoku_board::{Board, Cell};

use super::case::Answer;
use super::check::Check;
use super::generate::fixture;
use super::status::Status;

pub struct Spec {
    pub name: &'static str,
    pub title: &'static str,
    pub function: &'static str,
    /// LeetCode's signature.
    pub signature: &'static str,
    /// The task in our own words, with an example, for the top of a new attempt.
    pub task: &'static str,
    /// From a nudge to nearly the answer.
    pub hints: &'static [&'static str],
    /// The right answer, or the status of a board that breaks the problem's guarantee.
    pub answer: fn(&Board) -> Result<Answer, Status>,
    /// From the easiest up.
    pub checks: [Check; 6],
    /// The boards that the judge adds to those of the checks, and the check for each.
    pub cases: fn() -> Vec<Family>,
    pub check_for: fn(&Board) -> Check,
    /// What `--hard` adds.
    pub hard_cases: fn() -> Vec<Family>,
    /// The board that shrinking moves a failing one towards, cell by cell.
    pub simplest: fn(&Board) -> Board,
    /// Says what is wrong with a wrong answer.
    pub explain: fn(&Board, &Answer) -> Mistake,
}

/// Boards that are alike, and the name that a failure on one of them is reported under.
pub struct Family {
    pub name: &'static str,
    pub boards: Vec<Board>,
}

impl Family {
    pub fn of(name: &'static str, boards: impl IntoIterator<Item = Board>) -> Family {
        Family { name, boards: boards.into_iter().collect() }
    }

    pub fn fixture(name: &'static str) -> Family {
        Family::of(name, [fixture(name)])
    }
}

/// Why an answer is wrong.
pub struct Mistake {
    pub sort: Sort,
    pub reason: String,
    /// The cells to mark.
    pub cells: Vec<Cell>,
}

/// Shrinking keeps a mistake's sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    MissedClash,
    FalseAlarm,
    Malformed,
    ChangedGiven,
    Clash,
    Blanks,
}
