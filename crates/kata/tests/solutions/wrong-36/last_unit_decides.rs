// Each row overwrites the verdict on the rows before it.
// verdict: Wrong Answer
// cause: missed-clash
// says: in row

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let (mut rows, mut columns, mut boxes) = (true, true, true);
    for k in 0..9 {
        rows = distinct(std::array::from_fn(|i| board[k][i]));
        columns &= distinct(std::array::from_fn(|i| board[i][k]));
        boxes &= distinct(std::array::from_fn(|i| board[k / 3 * 3 + i / 3][k % 3 * 3 + i % 3]));
    }
    rows && columns && boxes
}

fn distinct(unit: [char; 9]) -> bool {
    (0..9).all(|i| unit[i] == '.' || !unit[i + 1..].contains(&unit[i]))
}
