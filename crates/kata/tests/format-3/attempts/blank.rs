// LeetCode 36, Valid Sudoku. Started 2020-03-04, as attempt 26cf33d13c7c.
//
// Return true unless a row, a column or a 3 by 3 box holds the same digit twice. A cell is '1' to '9',
// or '.' for a blank. The board need not have a solution. For example, a board whose first rows are
//
//     .4.......
//     ..4......
//
// gets false, because both 4s are in the first box.
//
// Note:

#[cfg(test)]
struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        todo!()
    }
}
