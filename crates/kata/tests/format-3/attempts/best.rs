// LeetCode 36, Valid Sudoku. Started 2020-03-04, as attempt e75cd63d25c4.
//
// Return true unless a row, a column or a 3 by 3 box holds the same digit twice. A cell is '1' to '9',
// or '.' for a blank. The board need not have a solution. For example, a board whose first rows are
//
//     .4.......
//     ..4......
//
// gets false, because both 4s are in the first box.
//
// The approach is 36/one-set.
// Keep one hash set of (unit, digit) pairs.
//
// Note: three boxes to a row

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut seen = std::collections::HashSet::new();
    (0..81).all(|cell| {
        let (r, c, digit) = (cell / 9, cell % 9, board[cell / 9][cell % 9]);
        let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
        digit == '.' || units.iter().all(|&unit| seen.insert((unit, digit)))
    })
}
