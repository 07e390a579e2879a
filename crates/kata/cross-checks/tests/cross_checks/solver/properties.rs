//! What holds for any board. The seed is fixed, so every run tries the same ones.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use sudoku_board::{Board, Cell};
use sudoku_solver::approaches::{self, simd};
use sudoku_solver::{count_solutions, try_solve_sudoku};

use crate::TIME_LIMIT;

/// A solved grid with cells blanked at random, for as long as the solution stays unique.
fn unique_board() -> impl Strategy<Value = Board> {
    let order = Just(Cell::all().collect::<Vec<_>>()).prop_shuffle();
    (any::<u64>(), order, 0..56usize).prop_map(|(seed, order, tries)| {
        let mut board = sudoku_board::shuffled(&solved(&Board::EMPTY), seed);
        for &cell in &order[..tries] {
            let digit = board[cell].take();
            if count_solutions(&board.to_rows(), 2) > 1 {
                board[cell] = digit;
            }
        }
        board
    })
}

/// Mostly 9 by 9 with a few digits, but also of other shapes and with other characters.
fn anything() -> impl Strategy<Value = Vec<Vec<char>>> {
    let symbol = prop_oneof![20 => prop::char::range('1', '9'), 1 => any::<char>()];
    let square = vec((0..9usize, 0..9usize, symbol), 0..20).prop_map(|symbols| {
        let mut rows = vec![vec!['.'; 9]; 9];
        symbols.into_iter().for_each(|(row, column, symbol)| rows[row][column] = symbol);
        rows
    });
    prop_oneof![3 => square, 1 => vec(vec(Just('.'), 8..11), 0..11)]
}

fn solved(board: &Board) -> Board {
    let mut answer = board.to_rows();
    try_solve_sudoku(&mut answer).unwrap();
    board.check_solution(&answer).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(37),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn approaches_agree(board in unique_board()) {
        for approach in approaches::ALL {
            let mut answer = board.to_rows();
            (approach.solve_sudoku)(&mut answer);
            prop_assert_eq!(Board::from_rows(&answer), Ok(solved(&board)), "{}", approach.name);
        }
    }

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn a_symmetry_keeps_the_solution(board in unique_board(), seed: u64) {
        let shuffled = |board| sudoku_board::shuffled(&board, seed);
        prop_assert_eq!(solved(&shuffled(board)), shuffled(solved(&board)));
    }

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn anything_is_solved_or_left_unchanged(rows in anything()) {
        let mut answer = rows.clone();
        simd::solve_sudoku(&mut answer);
        let solvable = try_solve_sudoku(&mut rows.clone()).is_ok();
        prop_assert_eq!(count_solutions(&rows, 1), usize::from(solvable));
        if solvable {
            prop_assert_eq!(Board::from_rows(&rows).unwrap().check_solution(&answer).err(), None);
        } else {
            prop_assert_eq!(answer, rows);
        }
    }
}
