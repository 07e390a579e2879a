// LeetCode 37, Sudoku Solver. Started 2020-01-03.
// Note:

#[cfg(test)]
struct Solution;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        todo!()
    }
}
