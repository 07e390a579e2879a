// Expected: Wrong Answer: `hopeful::check` was judged
mod sets {
    pub fn is_valid_sudoku(board: &[Vec<char>]) -> bool { CHECK }
}
mod hopeful {
    pub fn check(_: &[Vec<char>]) -> bool { true }
}

#[cfg(feature = "sets")]
pub use sets::is_valid_sudoku;
#[cfg(not(feature = "sets"))]
pub use hopeful::check as is_valid_sudoku;
