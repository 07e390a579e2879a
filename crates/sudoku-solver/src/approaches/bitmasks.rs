// Backtrack in row order, with one integer for each unit.
//
// This is the search of `37/seen-tables`, with the nine flags of each row, column and box packed
// into one integer, called a mask. Bit 0 stands for the digit 1, and bit 8 for 9. A blank's
// candidates are the bits that none of its three masks has, so one expression gives them all, and
// the loop visits only the digits that fit.
//
// Three bit tricks do the work. `mask.trailing_zeros()` is the position of the lowest set bit.
// `mask & (mask - 1)` clears that bit. `mask ^= bit` sets a clear bit and clears a set one, so the
// same code places a digit and takes it back.
//
// Cost: O(n^b) time and O(n²) space for an n by n board with b blanks. It makes exactly the
// placements of `37/seen-tables`, with less work for each.
//
// Trap: `!used` also sets the seven high bits of a `u16`. Clear them with `& ALL_DIGITS`, or every
// blank has candidates beyond 9.

const ALL_DIGITS: u16 = 0b1_1111_1111;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut used = Used::default();
    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] != '.' {
                used.toggle(row, column, board[row][column] as u8 - b'1');
            }
        }
    }
    search(board, &mut used, 0);
}

/// Fills the cells from `cell` to 80, or returns false with the board as it was.
fn search(board: &mut [Vec<char>], used: &mut Used, cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return search(board, used, cell + 1);
    }
    let mut candidates = used.candidates(row, column);
    while candidates != 0 {
        let digit = candidates.trailing_zeros() as u8;
        candidates &= candidates - 1;

        board[row][column] = char::from(b'1' + digit);
        used.toggle(row, column, digit);
        if search(board, used, cell + 1) {
            return true;
        }
        used.toggle(row, column, digit);
        board[row][column] = '.';
    }
    false
}

/// The digits that each unit holds.
#[derive(Default)]
struct Used {
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Used {
    fn candidates(&self, row: usize, column: usize) -> u16 {
        let used = self.rows[row] | self.columns[column] | self.boxes[row / 3 * 3 + column / 3];
        !used & ALL_DIGITS
    }

    /// Places a digit, counted from 0, or takes it back.
    fn toggle(&mut self, row: usize, column: usize, digit: u8) {
        self.rows[row] ^= 1 << digit;
        self.columns[column] ^= 1 << digit;
        self.boxes[row / 3 * 3 + column / 3] ^= 1 << digit;
    }
}

// Hints
// 1. Backtrack through the cells in reading order, but keep the digits of each row, column and box
//    as nine bits of one integer, called a mask.
// 2. A blank's candidates are the bits that none of its three masks has. Join the masks, invert the
//    result, and keep only the low nine bits.
// 3. Visit only the candidates. The number of trailing zeros gives the lowest, and a bitwise "and"
//    with the number one smaller clears it.
// 4. Flipping a digit's bit in the three masks places it, and flipping it again takes it back. Load
//    the givens in the same way.
// 5. In each blank, take a candidate, write it, flip its bits, and search on. Return true if that
//    works. Otherwise flip them back and clear the cell. When no candidate is left, return false.
