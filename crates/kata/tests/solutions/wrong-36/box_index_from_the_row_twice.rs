// It names a box by the row twice, so three boxes side by side count as one.
// verdict: Wrong Answer
// cause: false-clash
// says: share no row, column or box

use std::collections::HashSet;

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let (mut rows, mut columns, mut boxes) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (r, row) in board.iter().enumerate() {
        for (c, &digit) in row.iter().enumerate().filter(|(_, cell)| **cell != '.') {
            if !rows.insert((r, digit)) {
                return false;
            }
            if !columns.insert((c, digit)) {
                return false;
            }
            if !boxes.insert((r / 3, r / 3, digit)) {
                return false;
            }
        }
    }
    true
}
