// Make one pass, with one integer for each unit.
//
// This is `36/seen-tables` with the nine flags of each row, column and box packed into one
// integer, called a mask. Bit 0 stands for the digit 1, and bit 8 for 9, so a row that holds 1, 2
// and 5 has the mask `0b1_0011`. Joining a cell's three masks with `|` gives every digit that its
// units hold so far. One `&` with the cell's own bit then finds a clash.
//
// Cost: O(n²) time and O(n) space for an n by n board, as long as n bits fit in an integer. It
// makes one pass over the 81 cells, and keeps 27 integers on the stack.
//
// Trap: nine bits do not fit in a `u8`. LeetCode turns overflow checks off, so shifting `1u8` by 8
// gives 1 there, with no panic, and a 9 seems to clash with a 1.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut rows = [0u16; 9];
    let mut columns = [0u16; 9];
    let mut boxes = [0u16; 9];

    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] == '.' {
                continue;
            }
            let bit = 1 << (board[row][column] as u8 - b'1');
            let box_index = row / 3 * 3 + column / 3;
            if (rows[row] | columns[column] | boxes[box_index]) & bit != 0 {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box_index] |= bit;
        }
    }
    true
}

// Hints
// 1. Remember the digits seen in each row, column and box. Nine flags fit in the bits of one
//    integer, called a mask.
// 2. Keep three arrays of nine masks. A byte is one bit too small for a mask.
// 3. A digit's bit is a one, shifted left by one less than the digit. Bitwise "or" joins sets, and
//    bitwise "and" finds what they share.
// 4. Skip each blank. Join the masks of a given's row, column and box, and return false if they
//    have its bit. Otherwise add the bit to all three. Return true at the end.
