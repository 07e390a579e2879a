// Its `impl Solution` borrows the board, which LeetCode passes by value.
// verdict: Compile Error
// cause: none
// says: pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool

impl Solution {
    pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
        board.len() == 9
    }
}
