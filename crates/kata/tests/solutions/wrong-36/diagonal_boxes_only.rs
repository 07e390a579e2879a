// One variable is both the top and the left of a box, so it checks boxes 1, 5 and 9 only.
// verdict: Wrong Answer
// cause: missed-clash
// says: in box

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    (0..9).all(|r| distinct((0..9).map(|c| board[r][c])))
        && (0..9).all(|c| distinct((0..9).map(|r| board[r][c])))
        && [0, 3, 6].iter().all(|k| distinct((0..9).map(|i| board[k + i / 3][k + i % 3])))
}

fn distinct(unit: impl Iterator<Item = char>) -> bool {
    let mut digits: Vec<char> = unit.filter(|&cell| cell != '.').collect();
    digits.sort();
    digits.windows(2).all(|pair| pair[0] != pair[1])
}
