//! The tests of `solve_sudoku` in `src/lib.rs`, from the easiest up. Mend the first that fails.
//! Their boards are made in `fixtures/src/checks/sudoku_solver.rs`. Plain backtracking passes all.

use pretty_assertions::StrComparison;
use rstest::rstest;
use sudoku_fixtures::checks::Check;
use sudoku_fixtures::checks::sudoku_solver::{FORCED, GUESS, LARGE, ONE_BLANK, SOLVED, TAKE_BACK};
use sudoku_fixtures::testing::{Function, Report, Tester};

static TESTER: Tester = Tester::new(
    "crates/sudoku-solver/src/lib.rs",
    Function::SolveSudoku(sudoku_solver::solve_sudoku),
    |answer, right| StrComparison::new(answer, right).to_string(),
);

#[rstest]
#[case::leaves_a_solved_board_alone(SOLVED)]
#[case::fills_one_blank(ONE_BLANK)]
#[case::fills_forced_cells(FORCED)]
#[case::takes_a_wrong_guess_back(TAKE_BACK)]
#[case::guesses_when_no_cell_is_forced(GUESS)]
#[case::finishes_a_large_search(LARGE)]
fn solve_sudoku(#[case] check: Check) -> Result<(), Report> {
    TESTER.run(check)
}
