// Backtrack in row order, with three tables of digits seen.
//
// First load the givens into the tables of `36/seen-tables`, so that three lookups tell whether a
// digit fits in a cell. Then visit the cells in reading order. In a blank, try each digit that
// fits, in three steps: place it, search the rest of the board, and take it back if that search
// fails. When no digit is left, return false, so that the blank before this one tries its next
// digit. That is backtracking.
//
// Cost: O(n^b) time and O(n²) space for an n by n board with b blanks. It places 13,528 digits on
// the fixture `blog`, which has 54 blanks.
//
// Trap: taking a digit back must undo all that placing it did, in the cell and in all three
// tables. Also, return true all the way up as soon as the board is full. Otherwise the search goes
// on, and takes the solution back.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut seen = Seen::default();
    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] != '.' {
                seen.set(row, column, board[row][column] as usize - '1' as usize, true);
            }
        }
    }
    search(board, &mut seen, 0);
}

/// Fills the cells from `cell` to 80, or returns false with the board as it was.
fn search(board: &mut [Vec<char>], seen: &mut Seen, cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return search(board, seen, cell + 1);
    }
    for digit in 0..9 {
        if seen.has(row, column, digit) {
            continue;
        }
        board[row][column] = char::from(b'1' + digit as u8);
        seen.set(row, column, digit, true);
        if search(board, seen, cell + 1) {
            return true;
        }
        seen.set(row, column, digit, false);
        board[row][column] = '.';
    }
    false
}

/// Which digits each unit holds. Digits count from 0 here, so `rows[2][4]` means a 5 in the
/// third row.
#[derive(Default)]
struct Seen {
    rows: [[bool; 9]; 9],
    columns: [[bool; 9]; 9],
    boxes: [[bool; 9]; 9],
}

impl Seen {
    fn has(&self, row: usize, column: usize, digit: usize) -> bool {
        self.rows[row][digit]
            || self.columns[column][digit]
            || self.boxes[row / 3 * 3 + column / 3][digit]
    }

    fn set(&mut self, row: usize, column: usize, digit: usize, seen: bool) {
        self.rows[row][digit] = seen;
        self.columns[column][digit] = seen;
        self.boxes[row / 3 * 3 + column / 3][digit] = seen;
    }
}

// Hints
// 1. Forced cells are not enough. You must guess, and be able to take a guess back.
// 2. Keep nine flags for each row, column and box, so that three lookups tell whether a digit fits.
//    Load the givens into them first.
// 3. Write a recursive helper that fills the cells from a given number onwards, and returns whether
//    it could. It passes over a given, and returns true past the last cell.
// 4. In a blank, try each digit that fits. Write it, set its three flags, and call the helper on
//    the next cell.
// 5. Return true as soon as that call does. Otherwise clear the cell and all three flags, and try
//    the next digit. When none is left, return false.
