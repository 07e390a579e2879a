// A right solution to 36 that sorts each unit, and has no loop or `return`.
// verdict: Accepted
// cause: none

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    (0..9).all(|r| distinct((0..9).map(|c| board[r][c])))
        && (0..9).all(|c| distinct((0..9).map(|r| board[r][c])))
        && (0..9).all(|b| distinct((0..9).map(|i| board[b / 3 * 3 + i / 3][b % 3 * 3 + i % 3])))
}

fn distinct(unit: impl Iterator<Item = char>) -> bool {
    let mut digits: Vec<char> = unit.filter(|&cell| cell != '.').collect();
    digits.sort();
    (1..digits.len()).all(|i| digits[i - 1] != digits[i])
}
