// A right solution to 36 that compares each given with its peers.
// verdict: Accepted
// cause: none

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] != '.' && clashes(&board, r, c) {
                    return false;
                }
            }
        }
        true
    }
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
