//! Keep one hash set of (unit, digit) pairs.
//!
//! A unit is a row, a column or a box. Each given states three facts, such as "row 1 has a 5",
//! "column 2 has a 5" and "box 1 has a 5". Put every fact into one set. `insert` returns false when
//! the set has that fact already, which means that two givens clash.
//!
//! Cost: it makes one pass over the 81 cells, and hashes three keys for each given. The set
//! allocates again each time that it outgrows its table.
//!
//! Trap: the key must say which kind of unit it means. With a bare number for the unit, a 5 in
//! row 1 and a 5 in column 1 are the same key, and valid boards are rejected.

use std::collections::HashSet;

#[derive(PartialEq, Eq, Hash)]
enum Unit {
    Row(usize),
    Column(usize),
    /// The box's row and column among the boxes, each from 0 to 2.
    Box(usize, usize),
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
