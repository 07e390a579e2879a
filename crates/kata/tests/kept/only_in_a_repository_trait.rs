// Expected: Accepted
use crate::Sudoku;

pub struct Solution;

impl Sudoku for Solution {
    type Answer = bool;
    fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
}
