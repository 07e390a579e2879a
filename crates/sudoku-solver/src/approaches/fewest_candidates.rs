// Backtrack on the blank with the fewest candidates.
//
// Start from `37/bitmasks`, where a blank's candidates are the bits that are missing from the
// masks of its row, column and box. Change only the order: at each step, fill the blank that has
// the fewest candidates. A blank with one candidate is then filled before any choice is made, and
// a blank with none ends the branch at once, wherever it is on the board.
//
// Keep the blanks in a list. Swap the chosen one to the front, and pass the rest of the list on.
// The swap need not be undone, because the list still holds the same blanks.
//
// Cost: O(n^b * b) time and O(n + b) space for an n by n board with b blanks. Every step scans the
// blanks that are left, so the bound is worse, but on a hard board there are far fewer steps.
//
// Trap: when the chosen blank has run out of candidates, return false. Do not go on to another
// blank. This one must hold something, so the mistake is in an earlier guess.

const ALL_DIGITS: u16 = 0b1_1111_1111;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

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

/// Fills these blanks, or returns false with the board as it was.
fn search(board: &mut [Vec<char>], used: &mut Used, blanks: &mut [Cell]) -> bool {
    let count = |cell| used.candidates(cell).count_ones();
    let Some(best) = (0..blanks.len()).min_by_key(|&i| count(blanks[i])) else {
        return true;
    };
    blanks.swap(0, best);
    let cell = blanks[0];

    let mut candidates = used.candidates(cell);
    while candidates != 0 {
        // Take the lowest candidate, and clear its bit.
        let digit = candidates.trailing_zeros() as u8;
        candidates &= candidates - 1;

        board[cell.row][cell.column] = char::from(b'1' + digit);
        used.toggle(cell, digit);
        if search(board, used, &mut blanks[1..]) {
            return true;
        }
        used.toggle(cell, digit);
        board[cell.row][cell.column] = '.';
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
        let used = self.rows[row] | self.columns[column] | self.boxes[row / 3 * 3 + column / 3];
        !used & ALL_DIGITS
    }

    /// Places a digit, counted from 0, or takes it back.
    fn toggle(&mut self, Cell { row, column }: Cell, digit: u8) {
        self.rows[row] ^= 1 << digit;
        self.columns[column] ^= 1 << digit;
        self.boxes[row / 3 * 3 + column / 3] ^= 1 << digit;
    }
}

// Hints
// 1. The order of the blanks is yours to choose. A blank with few candidates leaves few ways to go
//    wrong, and one with none shows a mistake at once.
// 2. Keep a mask of digits for each row, column and box. A blank's candidates are the bits that all
//    three lack, so counting them is cheap.
// 3. Collect the blanks in a list. At every step, and not only at the start, find the one with the
//    fewest candidates. Swap it to the front, and pass the rest of the list on.
// 4. If the list is empty, return true. Otherwise place each candidate of the chosen blank, search
//    on, and take it back if that fails.
// 5. When the chosen blank has no candidate left, return false. Do not try another blank, because
//    the mistake is in an earlier guess.
