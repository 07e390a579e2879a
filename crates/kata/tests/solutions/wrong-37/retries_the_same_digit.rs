// After a dead end it tries the last cell from 1 again, so the same boards come round for ever.
// verdict: Time Limit Exceeded
// cause: stuck

#[rustfmt::skip]
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut stack = Vec::new();
    while let Some(cell) = (0..81).find(|cell| board[cell / 9][cell % 9] == '.') { // <- here
        let (r, c) = (cell / 9, cell % 9);
        if let Some(digit) = ('1'..='9').find(|&digit| fits(board, r, c, digit)) {
            board[r][c] = digit;
            stack.push((r, c));
        } else if let Some((r, c)) = stack.pop() {
            board[r][c] = '.';
        }
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let (y, x) = (r / 3 * 3, c / 3 * 3);
    for i in 0..9 {
        if board[r][i] == digit || board[i][c] == digit || board[y + i / 3][x + i % 3] == digit {
            return false;
        }
    }
    true
}
