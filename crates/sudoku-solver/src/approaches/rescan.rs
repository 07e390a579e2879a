// Backtrack in row order, and scan for a clash each time.
//
// The board is the only state. Number its cells from 0 to 80 in reading order, so that cell `n` is
// in row `n / 9` and column `n % 9`. Write a digit into the next blank, and scan its peers, which
// are the other cells of its row, column and box. If none holds that digit, go on to the next
// cell. If one does, or if going on fails, try the next digit. A given gets the same scan when the
// search passes it, so a board whose givens clash is never filled.
//
// Cost: O(n^b * n) time and O(n²) space for an n by n board with b blanks. Each digit that it tries
// costs a scan of up to 27 cells, and the only space is that of the recursion.
//
// Trap: the digit is on the board during the scan, so skip its own cell, or it clashes with
// itself. When all nine digits have failed, put the `.` back. Otherwise the 9 stays there, and is
// taken for a given on the next visit.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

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
        if fits(board, row, column) && search(board, cell + 1) {
            return true;
        }
    }
    board[row][column] = '.';
    false
}

/// Whether no peer of this cell holds the same digit.
fn fits(board: &[Vec<char>], row: usize, column: usize) -> bool {
    let digit = board[row][column];
    let clashes = |r: usize, c: usize| board[r][c] == digit && (r, c) != (row, column);
    // Rounding down to a multiple of three gives the top left cell of the box.
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    for i in 0..9 {
        // Cell `i` of the box is `i / 3` rows down from there, and `i % 3` columns across.
        if clashes(row, i) || clashes(i, column) || clashes(top + i / 3, left + i % 3) {
            return false;
        }
    }
    true
}

// Hints
// 1. Forced cells are not enough. You must guess, and be able to take a guess back.
// 2. Write a recursive helper that fills the cells from a given number onwards, and returns whether
//    it could. The board is all the state that it needs.
// 3. A digit fits if no other cell of its row, column or box holds it. Rounding the row and the
//    column down to a multiple of three gives the box's top left cell.
// 4. Past the last cell, return true. On a given, go on to the next cell. In a blank, try each
//    digit, and go on if it fits.
// 5. Return true as soon as a deeper call does. When all nine digits have failed, make the cell
//    blank again, and return false.
