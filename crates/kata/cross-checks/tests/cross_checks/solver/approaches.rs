//! The approaches to problem 37, on the boards that are too odd for their own crate.

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_solver::approaches::{self, rescan};

use super::oracle;
use crate::TIME_LIMIT;

/// The search takes back every digit that it wrote, and never a given.
#[rstest]
#[timeout(TIME_LIMIT)]
fn a_search_that_fails_leaves_the_board_as_it_was(
    #[values("rescan", "seen-tables", "bitmasks", "fewest-candidates", "dancing-links")] name: &str,
) {
    let mut board = sudoku_fixtures::board("inkala");
    board[0][1] = '2'; // This clashes with nothing, but the only solution has a 1 here.
    let mut answer = board.clone();
    let approach = approaches::ALL.iter().find(|approach| approach.name == name).unwrap();
    (approach.solve_sudoku)(&mut answer);
    assert_eq!(answer, board);
}

#[rstest]
fn every_fixture_is_counted_up_to_the_limit(#[values(0, 1, 2, 40)] limit: usize) {
    for fixture in sudoku_fixtures::all() {
        let expected = oracle::count_solutions(&fixture.board, limit);
        let count = sudoku_solver::count_solutions(&fixture.board, limit);
        assert_eq!(count, expected, "{}", fixture.name);
    }
}

#[rstest]
#[case::eight_rows(vec![vec!['.'; 9]; 8])]
#[case::ten_columns(vec![vec!['.'; 10]; 9])]
#[case::two_ones(sudoku_fixtures::board("two-ones"))]
#[timeout(TIME_LIMIT)]
fn rescan_leaves_a_bad_board_alone(#[case] board: Vec<Vec<char>>) {
    let mut answer = board.clone();
    rescan::solve_sudoku(&mut answer);
    assert_eq!(answer, board);
}
