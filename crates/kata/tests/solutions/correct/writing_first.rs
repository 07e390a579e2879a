// A right solution to 37 that writes a digit first, and checks it after.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board, 0, 0);
}

fn search(board: &mut Vec<Vec<char>>, r: usize, c: usize) -> bool {
    if r == 9 {
        return true;
    }
    if c == 9 {
        return search(board, r + 1, 0);
    }
    if board[r][c] != '.' {
        return search(board, r, c + 1);
    }
    for digit in '1'..='9' {
        board[r][c] = digit;
        if !clashes(board, r, c) && search(board, r, c + 1) {
            return true;
        }
    }
    board[r][c] = '.';
    false
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
