// Keep a hash set for each of the 27 units.
//
// A unit is a row, a column or a box, and every cell lies in one of each. Insert each given into
// the sets of its three units. `insert` returns false when a set has that digit already, which
// means that two givens clash.
//
// Cost: O(n²) time and O(n²) space for an n by n board. It makes one pass over the 81 cells, but it
// hashes every given three times, and every set that is used allocates.
//
// Trap: the index of a cell's box is `row / 3 * 3 + column / 3`, which `36/seen-tables` draws.
// Without the `* 3`, different boxes share a set, and valid boards are rejected.

use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut rows = vec![HashSet::new(); 9];
    let mut columns = vec![HashSet::new(); 9];
    let mut boxes = vec![HashSet::new(); 9];

    for row in 0..9 {
        for column in 0..9 {
            let digit = board[row][column];
            if digit == '.' {
                continue;
            }
            let is_new = rows[row].insert(digit)
                && columns[column].insert(digit)
                && boxes[row / 3 * 3 + column / 3].insert(digit);
            if !is_new {
                return false;
            }
        }
    }
    true
}

// Hints
// 1. Only the givens matter. Do not solve the board, because it may have no solution.
// 2. A cell lies in a row, a column and a box. For each of those 27 units, remember the digits that
//    you have met in it.
// 3. Make three lists of nine hash sets, and visit each cell once. Inserting into a set tells you
//    whether the digit was new.
// 4. Number the boxes from 0 to 8. A cell's box is three times the number of rows of boxes above
//    it, plus the number of boxes to its left.
// 5. Skip each blank. Insert each given into the sets of its row, its column and its box, and
//    return false if any had it already. Return true at the end.
