// When a blank has no digit left it goes on to the next blank, so it tries every order of cells.
// verdict: Time Limit Exceeded
// cause: slow-search
// says: FAIL  taking a guess back
// says: A search in row order needs only

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::backtrack(board);
    }

    fn backtrack(board: &mut Vec<Vec<char>>) -> bool {
        for r in 0..9 {
            for c in 0..9 {
                for digit in '1'..='9' {
                    if board[r][c] == '.' && fits(board, r, c, digit) {
                        board[r][c] = digit;
                        if Self::backtrack(board) {
                            return true;
                        }
                        board[r][c] = '.';
                    }
                }
            }
        }
        board.iter().all(|row| !row.contains(&'.'))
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
