//! Make one pass, with one integer for each unit.
//!
//! Nine flags fit in one integer: bit 0 stands for the digit 1, and bit 8 for 9. An `|` of a
//! cell's three units gives every digit that it may not hold, so one `&` finds a clash.
//!
//! Cost: one pass over 81 cells, and 54 bytes on the stack.
//!
//! Trap: nine bits do not fit in a `u8`. With overflow checks off, as on LeetCode, `1u8 << 8`
//! wraps to 1, and a 9 clashes with a 1.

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
