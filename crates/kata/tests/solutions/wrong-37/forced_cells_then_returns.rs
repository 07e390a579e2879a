// It fills forced cells only.
// verdict: Wrong Answer
// cause: stopped-early
// says: No cell is forced

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    for i in (0..81).cycle().take(81 * 81) {
        let (r, c) = (i / 9, i % 9);
        let free: Vec<char> = ('1'..='9')
            .filter(|d| {
                (0..9).all(|k| {
                    ![board[r][k], board[k][c], board[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3]]
                        .contains(d)
                })
            })
            .collect();
        if board[r][c] == '.' && free.len() == 1 {
            board[r][c] = free[0];
        }
    }
}
