//! `try_solve_sudoku` and `count_solutions` decide every board, and the first says why it fails.
//! `solve_sudoku` is left to its own crate, since a learner may have rewritten it.

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::Board;
use sudoku_fixtures::board;
use sudoku_solver::{count_solutions, try_solve_sudoku};

use super::oracle;
use crate::TIME_LIMIT;

#[rstest]
#[timeout(TIME_LIMIT)]
fn every_fixture_is_decided_under_any_symmetry() {
    for fixture in sudoku_fixtures::all() {
        let count = oracle::count_solutions(&fixture.board, 2);
        let original = Board::from_rows(&fixture.board).unwrap();
        let shuffles = (0..50).map(|seed| sudoku_board::shuffled(&original, seed));
        for board in shuffles.chain([original]) {
            let mut answer = board.to_rows();
            assert_eq!(count_solutions(&answer, 2), count, "{}: {board}", fixture.name);
            assert_eq!(try_solve_sudoku(&mut answer).is_ok(), count > 0, "{board}");
            match count {
                0 => assert_eq!(Board::from_rows(&answer), Ok(board)),
                _ => assert_eq!(board.check_solution(&answer).err(), None, "{board}"),
            }
        }
    }
}

#[rstest]
#[case::no_rows(vec![], "the board is not 9 by 9")]
#[case::zeros(vec![vec!['0'; 9]; 9], "r1c1 is neither 1 to 9 nor '.'")]
#[case::box_clash(board("box-clash"), "r1c2 and r2c3 hold the same digit")]
#[case::unsolvable(board("valid-but-unsolvable"), "the board is valid, but has no solution")]
fn a_failure_says_why(#[case] mut board: Vec<Vec<char>>, #[case] reason: &str) {
    assert_eq!(try_solve_sudoku(&mut board).unwrap_err().to_string(), reason);
}

#[rstest]
fn counting_stops_at_the_limit(#[values(0, 1, 2, 100)] limit: usize) {
    assert_eq!(count_solutions(&vec![vec!['.'; 9]; 9], limit), limit);
}
