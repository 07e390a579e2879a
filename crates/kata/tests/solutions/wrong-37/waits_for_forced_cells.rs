// It fills forced cells until no blank is left, and never guesses.
// verdict: Time Limit Exceeded
// cause: stuck
// says: No cell is forced

#[rustfmt::skip]
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    while board.iter().any(|row| row.contains(&'.')) { // <- here
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] != '.' {
                    continue;
                }
                let candidates: Vec<char> = ('1'..='9').filter(|&d| fits(board, r, c, d)).collect();
                if candidates.len() == 1 {
                    board[r][c] = candidates[0];
                }
            }
        }
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
