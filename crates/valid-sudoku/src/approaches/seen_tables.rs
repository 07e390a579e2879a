//! Make one pass, with three 9 by 9 tables of digits seen.
//!
//! There are only nine digits, so a set of them is nine flags. `rows[2][4]` says that the third
//! row has a 5, and likewise for columns and boxes. A flag that is set already is a clash.
//!
//! Cost: one pass over 81 cells, and 243 bytes on the stack.
//!
//! Trap: the digits run from 1 to 9, and the tables from 0 to 8. Subtract `'1'`, not `'0'`, or
//! the first 9 indexes past the end.

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut rows = [[false; 9]; 9];
    let mut columns = [[false; 9]; 9];
    let mut boxes = [[false; 9]; 9];

    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] == '.' {
                continue;
            }
            let digit = board[row][column] as usize - '1' as usize;
            let box_index = row / 3 * 3 + column / 3;
            if rows[row][digit] || columns[column][digit] || boxes[box_index][digit] {
                return false;
            }
            rows[row][digit] = true;
            columns[column][digit] = true;
            boxes[box_index][digit] = true;
        }
    }
    true
}
