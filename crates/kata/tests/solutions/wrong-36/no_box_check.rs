// It checks the rows and the columns, and forgets the boxes.
// verdict: Wrong Answer
// cause: missed-clash
// says: r1c1 and r2c2 are both 1, in box 1
// says: a clash in a box: it fails every board

use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        for i in 0..9 {
            let (mut row, mut column) = (HashSet::new(), HashSet::new());
            for j in 0..9 {
                if board[i][j] != '.' && !row.insert(board[i][j]) {
                    return false;
                }
                if board[j][i] != '.' && !column.insert(board[j][i]) {
                    return false;
                }
            }
        }
        true
    }
}
