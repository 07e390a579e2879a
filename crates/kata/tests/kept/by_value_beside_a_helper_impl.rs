// Expected: Accepted
impl Solution { const TEXT: &str = "fn is_valid_sudoku"; }
pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
