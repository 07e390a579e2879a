// At a blank, `continue` passes over the line that moves to the next cell.
// verdict: Time Limit Exceeded
// cause: stuck

use std::collections::HashSet;

impl Solution {
    #[rustfmt::skip]
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = HashSet::new();
        let mut cell = 0;
        while cell < 81 { // <- here
            let (r, c) = (cell / 9, cell % 9);
            if board[r][c] == '.' {
                continue;
            }
            for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] {
                if !seen.insert((unit, board[r][c])) {
                    return false;
                }
            }
            cell += 1;
        }
        true
    }
}
