// A right solution to 36 that keeps every unit's digits in one hash set.
// verdict: Accepted
// cause: none

use std::collections::HashSet;

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut seen = HashSet::new();
    let mut cell = 0;
    while cell < 81 {
        let (r, c) = (cell / 9, cell % 9);
        if board[r][c] != '.' {
            for unit in [("row", r), ("column", c), ("box", r / 3 * 3 + c / 3)] {
                if !seen.insert((unit, board[r][c])) {
                    return false;
                }
            }
        }
        cell += 1;
    }
    true
}
