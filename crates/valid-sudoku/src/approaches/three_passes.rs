//! Check the rows, then the columns, then the boxes.
//!
//! The rules name three kinds of unit, so make three passes. The passes differ only in how they
//! find a unit's nine cells; one helper then ticks the digits off a used-list.
//!
//! Cost: reads each cell three times, and needs only nine flags.
//!
//! Trap: every unit needs a fresh used-list. One that is kept from the last unit makes a 5 in
//! row 1 clash with a 5 in row 2.

/// Whether no row, column or box holds a digit twice. False for a board that is not 9 by 9, or
/// that holds anything but `1` to `9` and `.`.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    if board.len() != 9 || board.iter().any(|row| row.len() != 9) {
        return false;
    }
    (0..9).all(|row| is_valid_unit(|i| board[row][i]))
        && (0..9).all(|column| is_valid_unit(|i| board[i][column]))
        && (0..9).all(|b| is_valid_unit(|i| board[b / 3 * 3 + i / 3][b % 3 * 3 + i % 3]))
}

/// Checks the unit whose cells are `cell(0)` to `cell(8)`.
fn is_valid_unit(cell: impl Fn(usize) -> char) -> bool {
    let mut used = [false; 9];
    for symbol in (0..9).map(cell) {
        match symbol {
            '.' => {}
            '1'..='9' => {
                let digit = symbol as usize - '1' as usize;
                if used[digit] {
                    return false;
                }
                used[digit] = true;
            }
            _ => return false,
        }
    }
    true
}
