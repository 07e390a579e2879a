// Make one pass, with three 9 by 9 tables of digits seen.
//
// There are only nine digits, so a set of them can be nine flags. Keep such a set for each row,
// each column and each box. Everything counts from 0, so `rows[2][4]` says that the third row has
// a 5. For each given, look at its three flags. If one is set already, two givens clash.
// Otherwise set all three.
//
// A cell's box comes from two divisions that round down. `row / 3` is the number of rows of boxes
// above the cell, and each of those holds three boxes. `column / 3` is the number of boxes to its
// left. So the box's index is `row / 3 * 3 + column / 3`.
//
//                column   0 1 2   3 4 5   6 7 8
//            column / 3     0       1       2
//    row    row / 3 * 3 +-------+-------+-------+
//   0 1 2        0      |   0   |   1   |   2   |
//                       +-------+-------+-------+
//   3 4 5        3      |   3   |   4   |   5   |     Row 4 and column 7 are in box 3 + 2.
//                       +-------+-------+-------+
//   6 7 8        6      |   6   |   7   |   8   |
//                       +-------+-------+-------+
//
// Cost: O(n²) time and O(n²) space for an n by n board. It makes one pass over the 81 cells, and
// keeps 3 * 81 flags on the stack.
//
// Trap: the digits run from 1 to 9, but the flags run from 0 to 8, so subtract `'1'` from the
// character. If you subtract `'0'`, a 9 asks for a tenth flag, and the program panics.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        is_valid_sudoku(&board)
    }
}

/// Whether no row, column or box holds a digit twice.
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut rows = [[false; 9]; 9];
    let mut columns = [[false; 9]; 9];
    let mut boxes = [[false; 9]; 9];

    for row in 0..9 {
        for column in 0..9 {
            if board[row][column] == '.' {
                continue;
            }
            let digit = board[row][column] as usize - '1' as usize;
            let box_index = row / 3 * 3 + column / 3;
            if rows[row][digit] || columns[column][digit] || boxes[box_index][digit] {
                return false;
            }
            rows[row][digit] = true;
            columns[column][digit] = true;
            boxes[box_index][digit] = true;
        }
    }
    true
}

// Hints
// 1. Only the givens matter. Do not solve the board, because it may have no solution.
// 2. A cell lies in a row, a column and a box. Remember the digits seen in each. There are only
//    nine digits, so nine flags are enough for a unit.
// 3. Make three tables of nine by nine flags, for the rows, the columns and the boxes. The digit 1
//    has flag 0. One pass can fill them all.
// 4. Number the boxes from 0 to 8. A cell's box is three times the number of rows of boxes above
//    it, plus the number of boxes to its left.
// 5. Skip each blank. If one of a given's three flags is set, return false. Otherwise set all
//    three. Return true at the end.
