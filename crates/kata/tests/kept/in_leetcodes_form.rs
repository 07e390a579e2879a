// Expected: Accepted
struct Solution {}
impl Solution { pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { is_valid_sudoku(&board) } }
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool { CHECK }
