//! The back ends of the `simd` approach, against the rules and a simple approach.

use fastrand::Rng;
use rstest::rstest;
use sudoku_board::{Board, Cell};
use valid_sudoku::approaches::{seen_tables, simd};

use crate::TIME_LIMIT;

/// The entry point uses AVX2 if this CPU has it.
#[track_caller]
fn assert_answer(board: &Vec<Vec<char>>, expected: bool) {
    assert_eq!(simd::is_valid_sudoku(board), expected, "fastest, on {board:?}");
    assert_eq!(simd::is_valid_portably(board), expected, "portable, on {board:?}");
}

#[test]
fn two_givens_clash_only_if_equal_and_in_one_unit() {
    let mut board = Board::EMPTY.to_rows();
    for a in Cell::all() {
        for b in Cell::all().filter(|&b| b > a) {
            for (first, second) in
                ('1'..='9').map(|digit| (digit, digit)).chain([('1', '9'), ('9', '1')])
            {
                board[a.row][a.column] = first;
                board[b.row][b.column] = second;
                assert_answer(&board, first != second || a.shared_unit(b).is_none());
            }
            board[b.row][b.column] = '.';
        }
        board[a.row][a.column] = '.';
    }
}

#[rstest]
#[timeout(TIME_LIMIT)]
fn back_ends_agree_with_seen_tables_from_sparse_to_full() {
    let solved = Board::from_rows(&sudoku_fixtures::board("legal-grid-wrong-givens")).unwrap();
    let rng = &mut Rng::with_seed(36);
    let mut valid = 0;
    for seed in 0..5_000 {
        let mut board = sudoku_board::shuffled(&solved, seed).to_rows();
        for _ in 0..rng.usize(..200) {
            board[rng.usize(..9)][rng.usize(..9)] = '.';
        }
        board[rng.usize(..9)][rng.usize(..9)] = rng.char('1'..='9');
        let expected = seen_tables::is_valid_sudoku(&board);
        assert_answer(&board, expected);
        valid += usize::from(expected);
    }
    assert!((1_000..4_000).contains(&valid), "{valid} boards were valid");
}

/// The last three are a digit or a blank in their low bits.
#[test]
fn only_digits_and_dots_are_known_in_any_cell() {
    for symbol in ('\0'..='\u{140}').chain([char::MAX, '\u{8031}', '\u{10031}', '\u{1002e}']) {
        let mut board = Board::EMPTY.to_rows();
        for cell in Cell::all() {
            board[cell.row][cell.column] = symbol;
            assert_answer(&board, matches!(symbol, '1'..='9' | '.'));
            board[cell.row][cell.column] = '.';
        }
    }
}

#[test]
fn only_nine_by_nine_is_valid() {
    for length in 0..12 {
        assert_answer(&vec![vec!['.'; 9]; length], length == 9);
        for row in 0..9 {
            let mut board = Board::EMPTY.to_rows();
            board[row] = vec!['.'; length];
            assert_answer(&board, length == 9);
        }
    }
}
