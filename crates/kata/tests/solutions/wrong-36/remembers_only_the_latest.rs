// It compares a given only with the latest cell that held the same digit.
// verdict: Wrong Answer
// cause: missed-clash
// says: FAIL  boards of every kind

use std::collections::HashMap;

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut latest = HashMap::new();
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] == '.' {
                continue;
            }
            if let Some((row, column)) = latest.insert(board[r][c], (r, c)) {
                if row == r || column == c || (row / 3, column / 3) == (r / 3, c / 3) {
                    return false;
                }
            }
        }
    }
    true
}
