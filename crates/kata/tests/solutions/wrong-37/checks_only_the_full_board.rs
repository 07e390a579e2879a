// It writes any digit anywhere, and looks for clashes only once the board is full.
// verdict: Time Limit Exceeded
// cause: slow-search

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::fill(board);
    }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        let Some(cell) = board.iter().flatten().position(|&d| d == '.') else {
            return (0..81).all(|cell| !clashes(board, cell / 9, cell % 9));
        };
        for digit in '1'..='9' {
            board[cell / 9][cell % 9] = digit;
            if Self::fill(board) {
                return true;
            }
        }
        board[cell / 9][cell % 9] = '.';
        false
    }
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
