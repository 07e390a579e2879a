// Expected: Accepted
use super::Solution;

pub struct Backtracking;

impl Solution for Backtracking {
    fn solve_sudoku(board: &mut Vec<Vec<char>>) { SOLVE }
}
