// Its undo stands outside the test for a blank, so going back over a given erases it.
// verdict: Time Limit Exceeded
// cause: slow-search

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::fill(board, 0, 0);
    }

    fn fill(board: &mut Vec<Vec<char>>, r: usize, c: usize) -> bool {
        if r == 9 {
            return true;
        }
        let (next_r, next_c) = if c == 8 { (r + 1, 0) } else { (r, c + 1) };
        if board[r][c] == '.' {
            for digit in '1'..='9' {
                board[r][c] = digit;
                if !clashes(board, r, c) && Self::fill(board, next_r, next_c) {
                    return true;
                }
            }
        } else if Self::fill(board, next_r, next_c) {
            return true;
        }
        board[r][c] = '.';
        false
    }
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
