// It fills the forced cells in one pass, and does not look for those that the pass has forced.
// verdict: Wrong Answer
// cause: stopped-early
// says: ok    forced cells

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    for r in 0..9 {
        for c in 0..9 {
            let mut candidates: Vec<char> = ('1'..='9').collect();
            for i in 0..9 {
                let peers = [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
                candidates.retain(|digit| !peers.contains(digit));
            }
            let cell = &mut board[r][c];
            if let ('.', &[digit]) = (*cell, &candidates[..]) {
                *cell = digit;
            }
        }
    }
}
