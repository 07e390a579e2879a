//! Backtrack in row order, and scan the board after each digit.
//!
//! The board is the only state. Write a digit into the next blank, then scan its row, column
//! and box for a twin. If there is none, go on; if that leads nowhere, try the next digit.
//! Givens get the same scan as the search passes them.
//!
//! Cost: up to 9 to the power of the blanks, and up to 27 reads for each digit tried.
//!
//! Trap: the digit is on the board during the scan, so skip its own cell, or it clashes with
//! itself. And when all nine digits fail, put the `.` back, or the last one passes for a given.

/// Fills the board in place. Leaves a board that is not 9 by 9 alone.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    if board.len() == 9 && board.iter().all(|row| row.len() == 9) {
        search(board, 0);
    }
}

/// Fills the cells from `cell` to 80, or returns false with the board as it was.
fn search(board: &mut [Vec<char>], cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return fits(board, row, column) && search(board, cell + 1);
    }
    for digit in '1'..='9' {
        board[row][column] = digit;
        if fits(board, row, column) {
            // kata: guess
            if search(board, cell + 1) {
                return true;
            }
        }
    }
    board[row][column] = '.';
    false
}

/// Whether no peer of this cell holds the same digit.
fn fits(board: &[Vec<char>], row: usize, column: usize) -> bool {
    let is_twin = |r: usize, c: usize| (r, c) != (row, column) && board[r][c] == board[row][column];
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    !(0..9).any(|i| is_twin(row, i) || is_twin(i, column) || is_twin(top + i / 3, left + i % 3))
}
