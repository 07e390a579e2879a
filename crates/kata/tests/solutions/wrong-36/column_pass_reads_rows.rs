// The pass over the columns swaps both its loops and its indices, so it reads the rows again.
// verdict: Wrong Answer
// cause: missed-clash
// says: in column

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    (0..9).all(|row| unit_is_valid(|i| board[row][i]))
        && (0..9).all(|column| unit_is_valid(|i| board[column][i]))
        && (0..9).all(|b| unit_is_valid(|i| board[b / 3 * 3 + i / 3][b % 3 * 3 + i % 3]))
}

fn unit_is_valid(cell: impl Fn(usize) -> char) -> bool {
    ('1'..='9').all(|digit| (0..9).filter(|&i| cell(i) == digit).count() <= 1)
}
