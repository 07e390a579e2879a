//! Every approach to problem 36, on far more boards than its own crate tries.

use rstest::rstest;
use sudoku_board::Cell;
use valid_sudoku::approaches::{self, three_passes};

use crate::TIME_LIMIT;

#[rstest]
#[timeout(TIME_LIMIT)]
fn two_equal_givens_clash_only_in_one_unit() {
    for a in Cell::all() {
        for b in Cell::all().filter(|&b| b > a) {
            let is_valid = a.shared_unit(b).is_none();
            let mut board = vec![vec!['.'; 9]; 9];
            for digit in '1'..='9' {
                board[a.row][a.column] = digit;
                board[b.row][b.column] = digit;
                for approach in approaches::ALL {
                    let answer = (approach.is_valid_sudoku)(&board);
                    assert_eq!(answer, is_valid, "{}: {digit} in {a} and {b}", approach.name);
                }
            }
        }
    }
}

#[rstest]
#[case::no_rows(vec![])]
#[case::eight_rows(vec![vec!['.'; 9]; 8])]
#[case::ten_columns(vec![vec!['.'; 10]; 9])]
#[case::zeros(vec![vec!['0'; 9]; 9])]
#[timeout(TIME_LIMIT)]
fn three_passes_rejects_a_malformed_board(#[case] board: Vec<Vec<char>>) {
    assert!(!three_passes::is_valid_sudoku(&board));
}
