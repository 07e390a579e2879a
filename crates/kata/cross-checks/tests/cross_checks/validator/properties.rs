//! What holds for any board. The seed is fixed, so every run tries the same ones.
//! The function at the crate's root is left to its own crate, since a learner may have rewritten it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use sudoku_board::Board;
use valid_sudoku::approaches;
use valid_sudoku::approaches::simd::is_valid_sudoku;

use crate::TIME_LIMIT;

/// A board with up to 15 of these symbols, which is about where half of all boards clash.
fn sparse(symbol: impl Strategy<Value = char>) -> impl Strategy<Value = Vec<Vec<char>>> {
    vec((0..9usize, 0..9usize, symbol), 0..16).prop_map(|givens| {
        let mut board = vec![vec!['.'; 9]; 9];
        for (row, column, symbol) in givens {
            board[row][column] = symbol;
        }
        board
    })
}

fn digit() -> impl Strategy<Value = char> {
    prop::char::range('1', '9')
}

fn obeys_the_rules(rows: &[Vec<char>]) -> bool {
    Board::from_rows(rows).is_ok_and(|board| board.clashes().is_empty())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn approaches_agree_with_the_rules(board in sparse(digit())) {
        for approach in approaches::ALL {
            let answer = (approach.is_valid_sudoku)(&board);
            prop_assert_eq!(answer, obeys_the_rules(&board), "{}", approach.name);
        }
    }

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn a_symmetry_keeps_the_answer(board in sparse(digit()), seed: u64) {
        let shuffled = sudoku_board::shuffled(&Board::from_rows(&board).unwrap(), seed);
        prop_assert_eq!(is_valid_sudoku(&shuffled.to_rows()), is_valid_sudoku(&board));
    }

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn any_symbols_get_an_answer(board in sparse(prop_oneof![5 => digit(), 1 => any::<char>()])) {
        prop_assert_eq!(is_valid_sudoku(&board), obeys_the_rules(&board));
    }

    #[rstest]
    #[timeout(TIME_LIMIT)]
    fn any_other_shape_is_not_valid(rows in 0..12usize, row in 0..12usize, length in 0..12usize) {
        let mut board = vec![vec!['.'; 9]; rows];
        if let Some(row) = board.get_mut(row) {
            row.resize(length, '.');
        }
        prop_assert_eq!(is_valid_sudoku(&board), board == vec![vec!['.'; 9]; 9]);
    }
}
