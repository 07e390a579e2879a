// Expected: Accepted
pub struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
}

impl super::Solution for Solution {
    fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { Self::is_valid_sudoku(board) }
}
