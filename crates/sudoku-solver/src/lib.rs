//! LeetCode 37, Sudoku Solver: fill the blanks so that every row, column and box holds 1 to 9.
//!
//! [`solve_sudoku`] is the answer to call. [`approaches`] holds the answers to learn from. You
//! may practise in the body of [`solve_sudoku`], since nothing else here depends on it.
//!
//! The default feature `avx512` adds an AVX-512 back end to [`approaches::simd`], which is behind
//! the functions here. The back end is picked at run time.

pub mod approaches;
pub mod back_ends;
mod error;

use approaches::simd::BackEnd;
pub use error::{Cell, SolveError};

/// Fills the board in place.
///
/// Your own body gets what LeetCode promises: a 9 by 9 board with exactly one solution. The body
/// that comes with the crate takes anything, and never panics or hangs. Of several solutions it
/// picks one, and it leaves a board unchanged if that is malformed, clashes or has no solution.
///
/// ```
/// let mut board = sudoku_fixtures::blog_board();
/// sudoku_solver::solve_sudoku(&mut board);
/// assert_eq!(String::from_iter(&board[0]), "519748632");
/// ```
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    approaches::simd::solve_sudoku(board);
}

/// Fills the board in place, or leaves it unchanged and says why.
///
/// ```
/// let mut board = sudoku_fixtures::board("two-ones");
/// let error = sudoku_solver::try_solve_sudoku(&mut board).unwrap_err();
/// assert_eq!(error.to_string(), "r1c1 and r1c2 hold the same digit");
/// ```
pub fn try_solve_sudoku(board: &mut Vec<Vec<char>>) -> Result<(), SolveError> {
    if BackEnd::fastest().solve(board) { Ok(()) } else { Err(SolveError::of(board)) }
}

/// Counts the board's solutions, and stops at `limit`. A limit of 2 tells whether the solution
/// is unique. A board that is malformed or clashes has none.
///
/// The time grows with the count, and a sparse board has billions, so keep the limit small.
///
/// ```
/// use sudoku_solver::count_solutions;
///
/// assert_eq!(count_solutions(&sudoku_fixtures::blog_board(), 2), 1);
/// assert_eq!(count_solutions(&vec![vec!['.'; 9]; 9], 2), 2);
/// ```
pub fn count_solutions(board: &Vec<Vec<char>>, limit: usize) -> usize {
    BackEnd::fastest().search(board, limit).solutions
}
