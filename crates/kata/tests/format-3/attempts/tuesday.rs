// LeetCode 37, Sudoku Solver. Started 2020-03-04, as attempt 153d970b6a3b.
//
// Fill the blanks, in place, so that every row, column and 3 by 3 box holds each of '1' to '9' once.
// A blank is '.', and the board has exactly one solution. For example:
//
//     53..7....      534678912
//     6..195...      672195348
//     .98....6.      198342567
//     8...6...3      859761423
//     4..8.3..1  ->  426853791
//     7...2...6      713924856
//     .6....28.      961537284
//     ...419..5      287419635
//     ....8..79      345286179
//
// The approach is 37/bitmasks.
// Backtrack in row order, with one integer for each unit.
//
// Note:

#[cfg(test)]
struct Solution;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        todo!()
    }
}
