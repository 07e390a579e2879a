//! Make one pass, with one integer for each unit.
//!
//! This is `36/seen-tables` with the nine flags of each row, column and box packed into one
//! integer, called a mask. Bit 0 stands for the digit 1, and bit 8 for 9, so a row that holds 1, 2
//! and 5 has the mask `0b1_0011`. Joining a cell's three masks with `|` gives every digit that its
//! units hold so far. One `&` with the cell's own bit then finds a clash.
//!
//! Cost: it makes one pass over the 81 cells, and keeps 27 integers on the stack.
//!
//! Trap: nine bits do not fit in a `u8`. LeetCode turns overflow checks off, so shifting `1u8` by 8
//! gives 1 there, with no panic, and a 9 seems to clash with a 1.

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut rows = [0u16; 9];
    let mut columns = [0u16; 9];
    let mut boxes = [0u16; 9];

    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] == '.' {
                continue;
            }
            let bit = 1 << (board[row][column] as u8 - b'1');
            let box_index = row / 3 * 3 + column / 3;
            if (rows[row] | columns[column] | boxes[box_index]) & bit != 0 {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box_index] |= bit;
        }
    }
    true
}
