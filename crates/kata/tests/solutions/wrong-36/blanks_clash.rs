// It counts two blanks in a unit as a clash.
// verdict: Wrong Answer
// cause: false-clash
// says: never clash

use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        (0..9).all(|k| {
            let row: HashSet<char> = board[k].iter().copied().collect();
            let column: HashSet<char> = board.iter().map(|row| row[k]).collect();
            let (top, left) = (k / 3 * 3, k % 3 * 3);
            let square: HashSet<char> = (0..9).map(|i| board[top + i / 3][left + i % 3]).collect();
            row.len() == 9 && column.len() == 9 && square.len() == 9
        })
    }
}
