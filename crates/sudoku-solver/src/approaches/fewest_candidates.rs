//! Backtrack on the blank with the fewest candidates.
//!
//! Keep each unit's digits as a bitmask, so that a blank's candidates are the bits missing from
//! its three units. Always branch where there are fewest. A blank with one candidate costs no
//! guess, and a blank with none ends the branch at once, wherever it is on the board.
//!
//! Cost: a scan of the blanks at every step, repaid by a far smaller search. Still exponential.
//!
//! Trap: `!used` sets the seven high bits of a `u16` too. Mask them off, or every blank has
//! candidates beyond 9.

const ALL_DIGITS: u16 = 0b1_1111_1111;

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut used = Used::default();
    let mut blanks = Vec::new();
    for row in 0..9 {
        for column in 0..9 {
            match board[row][column] {
                '.' => blanks.push(Cell { row, column }),
                given => used.toggle(Cell { row, column }, given as u8 - b'1'),
            }
        }
    }
    search(board, &mut used, &mut blanks);
}

/// Fills these blanks, or returns false. It writes to the board only on the way back from success.
fn search(board: &mut [Vec<char>], used: &mut Used, blanks: &mut [Cell]) -> bool {
    let Some(best) = (0..blanks.len()).min_by_key(|&i| used.candidates(blanks[i]).count_ones())
    else {
        return true;
    };
    blanks.swap(0, best);
    let cell = blanks[0];

    let mut candidates = used.candidates(cell);
    while candidates != 0 {
        // Take the lowest candidate: `x & (x - 1)` clears the lowest set bit.
        let digit = candidates.trailing_zeros() as u8;
        candidates &= candidates - 1;
        // This `if` only lets `kata compare` count guesses. Leave it out of your own.
        if candidates != 0 {
            // kata: guess
        }
        used.toggle(cell, digit);
        if search(board, used, &mut blanks[1..]) {
            board[cell.row][cell.column] = char::from(b'1' + digit);
            return true;
        }
        used.toggle(cell, digit);
    }
    false
}

#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    column: usize,
}

/// The digits in each unit. Bit 0 stands for the digit 1.
#[derive(Default)]
struct Used {
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Used {
    fn candidates(&self, Cell { row, column }: Cell) -> u16 {
        !(self.rows[row] | self.columns[column] | self.boxes[row / 3 * 3 + column / 3]) & ALL_DIGITS
    }

    /// Places a digit, counted from 0, or takes it back.
    fn toggle(&mut self, Cell { row, column }: Cell, digit: u8) {
        self.rows[row] ^= 1 << digit;
        self.columns[column] ^= 1 << digit;
        self.boxes[row / 3 * 3 + column / 3] ^= 1 << digit;
    }
}
