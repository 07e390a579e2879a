// Check the rows, then the columns, then the boxes.
//
// The rules name three kinds of unit, so make three passes. One helper checks any unit: it keeps
// a flag for each digit, and fails when it meets a digit whose flag is set. The passes differ only
// in how they find cell `i` of a unit, for `i` from 0 to 8.
//
// For a box, use the same step twice. Of nine things in three rows of three, number `n` is in row
// `n / 3` and column `n % 3`. That places the box on the board, and then the cell in the box.
//
// Cost: O(n²) time and O(n) space for an n by n board. It reads each cell three times, and needs
// only nine flags.
//
// Trap: every unit needs fresh flags. If they are kept from the last unit, a 5 in row 1 seems to
// clash with a 5 in row 2.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether no row, column or box holds a digit twice. False for a board that is not 9 by 9, or
/// that holds anything but `1` to `9` and `.`.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    if board.len() != 9 || board.iter().any(|row| row.len() != 9) {
        return false;
    }
    (0..9).all(|row| is_valid_unit(|i| board[row][i]))
        && (0..9).all(|column| is_valid_unit(|i| board[i][column]))
        && (0..9).all(|box_index| is_valid_box(board, box_index))
}

fn is_valid_box(board: &[Vec<char>], box_index: usize) -> bool {
    // A box is three cells high and three wide, so this is its top left cell.
    let (top, left) = (box_index / 3 * 3, box_index % 3 * 3);
    is_valid_unit(|i| board[top + i / 3][left + i % 3])
}

/// Checks the unit whose cells are `cell(0)` to `cell(8)`.
fn is_valid_unit(cell: impl Fn(usize) -> char) -> bool {
    let mut seen = [false; 9];
    for symbol in (0..9).map(cell) {
        match symbol {
            '.' => {}
            '1'..='9' => {
                let digit = symbol as usize - '1' as usize;
                if seen[digit] {
                    return false;
                }
                seen[digit] = true;
            }
            _ => return false,
        }
    }
    true
}

// Hints
// 1. The rules name three kinds of unit: rows, columns and boxes. Check one kind at a time.
// 2. Every unit is nine cells, so one helper can check them all. Give it a way to get each of those
//    cells by its number, from 0 to 8.
// 3. The helper starts with nine clear flags. It skips a blank, fails on a digit whose flag is set,
//    and otherwise sets that flag.
// 4. Divide a number from 0 to 8 by three. The quotient is a row and the remainder a column. That
//    places a box on the board, and also a cell in its box.
// 5. The board is valid if the helper accepts all nine rows, all nine columns and all nine boxes.
