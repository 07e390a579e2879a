//! Backtrack in row order, with three tables of digits seen.
//!
//! Load the givens into the tables of problem 36, so that three lookups tell whether a digit
//! fits. Then search depth first: in the next blank, place each digit that fits, in ascending
//! order, and take it back if the rest of the board cannot be filled.
//!
//! Cost: up to 9 to the power of the blanks. It makes 13,528 placements on the blog board.
//!
//! Trap: undo all that a placement did, in the cell and in all three tables. And return as soon
//! as the board is full, or the undoing erases the solution.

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
        // kata: guess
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

/// Which digits each unit holds. Digits count from 0 here.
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
