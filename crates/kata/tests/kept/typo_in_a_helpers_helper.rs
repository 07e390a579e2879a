// Expected: Compile Error: | fn show() { prinln!() }
use super::*;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { Self::check(&board) }
    fn check(board: &[Vec<char>]) -> bool { show(); CHECK }
}

fn show() { prinln!() }
