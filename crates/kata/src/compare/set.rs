//! The boards that a comparison measures on.

use std::iter::repeat_with;
use std::time::Duration;

use rayon::prelude::*;
use sudoku_board::Board;

use crate::problem::Case;
use crate::problem::Problem;
use crate::problem::generate::{Generator, fixture, shuffles};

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
    pub cases: Vec<Case>,
}

impl Set {
    /// The problem's own sets.
    pub fn all(problem: Problem) -> Vec<Set> {
        match problem {
            Problem::ValidSudoku => for_36(),
            Problem::SudokuSolver => for_37(),
        }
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

    fn built_in(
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

fn for_36() -> Vec<Set> {
    let mut random = Generator::new(36);
    let mut set = |name, about, givens, scribble: bool| {
        let full = random.full();
        let boards = (0..1000).map(|index| {
            let shuffled = random.shuffle(&full);
            let board = random.thin(&shuffled, givens);
            if scribble && index % 2 == 0 { random.scribble(board) } else { board }
        });
        Set::built_in(Problem::ValidSudoku, name, about, boards)
    };
    vec![
        set("easy", "valid, with 10 givens", 10, false),
        set("medium", "valid, with 30 givens", 30, false),
        set("hard", "valid and full", 81, false),
        set("adversarial", "60 givens, and a clash in about half", 60, true),
    ]
}

fn for_37() -> Vec<Set> {
    let mut random = Generator::new(37);
    let set =
        |name, about, boards: Vec<Board>| Set::built_in(Problem::SudokuSolver, name, about, boards);
    let mut generated = |givens, count| repeat_with(|| random.puzzle(givens)).take(count).collect();
    let traps = ["row-order-trap", "anti-brute-force", "seventeen-clues"].map(fixture);
    vec![
        set("easy", "generated, with 40 givens", generated(40, 100)),
        set("medium", "generated, with 28 givens", generated(28, 40)),
        set("hard", "inkala, shuffled", shuffles("inkala", 8).collect()),
        set("adversarial", "17 givens, against row order", traps.to_vec()),
    ]
}
