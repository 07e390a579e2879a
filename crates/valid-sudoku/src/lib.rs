//! LeetCode 36, Valid Sudoku: does any row, column or box hold a digit twice?
//!
//! [`is_valid_sudoku`] is the answer to call. [`approaches`] holds the answers to learn from. You
//! may practise in the body of [`is_valid_sudoku`], since nothing else here depends on it.

pub mod approaches;

/// Whether no row, column or box holds a digit twice. A valid board need not be solvable.
///
/// Your own body gets what LeetCode promises: a 9 by 9 board of `1` to `9` and `.`. The body that
/// comes with the crate also answers `false` for anything else, and never panics.
///
/// ```
/// use valid_sudoku::is_valid_sudoku;
///
/// let mut board = sudoku_fixtures::blog_board();
/// assert!(is_valid_sudoku(&board));
///
/// board[0][0] = '9'; // Row 1 has a 9 already.
/// assert!(!is_valid_sudoku(&board));
/// ```
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    approaches::simd::is_valid_sudoku(board)
}
