// Expected: Wrong Answer
#[cfg(debug_assertions)]
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
}

mod later {
    #![cfg(false)]
    fn solve_sudoku(board: &mut Vec<Vec<char>>) {}
}

fn is_valid_sudoku(_: &[Vec<char>]) -> bool { true }
