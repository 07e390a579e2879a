// Keep one hash set of (unit, digit) pairs.
//
// A unit is a row, a column or a box. Each given states three facts, such as "row 1 has a 5",
// "column 2 has a 5" and "box 1 has a 5". Put every fact into one set. `insert` returns false when
// the set has that fact already, which means that two givens clash.
//
// Cost: O(n²) time and O(n²) space for an n by n board. It makes one pass over the 81 cells, and
// hashes three keys for each given. The set allocates again each time that it outgrows its table.
//
// Trap: the key must say which kind of unit it means. With a bare number for the unit, a 5 in
// row 1 and a 5 in column 1 are the same key, and valid boards are rejected.

use std::collections::HashSet;

#[derive(PartialEq, Eq, Hash)]
enum Unit {
    Row(usize),
    Column(usize),
    /// The box's row and column among the boxes, each from 0 to 2.
    Box(usize, usize),
}

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut seen = HashSet::new();

    for row in 0..9 {
        for column in 0..9 {
            let digit = board[row][column];
            if digit == '.' {
                continue;
            }
            for unit in [Unit::Row(row), Unit::Column(column), Unit::Box(row / 3, column / 3)] {
                if !seen.insert((unit, digit)) {
                    return false;
                }
            }
        }
    }
    true
}

// Hints
// 1. Each given states three facts, such as "row 1 has a 5". The board is valid if no fact is
//    stated twice.
// 2. One hash set can hold all the facts. A fact is a unit together with a digit.
// 3. Row 1 and column 1 must be different keys, so make an enum with a variant for each kind of
//    unit. A box is named by the cell's row and column, each divided by three.
// 4. Visit each cell, and skip the blanks. Insert the three facts of each given, and return false
//    if one was there already. Return true at the end.
