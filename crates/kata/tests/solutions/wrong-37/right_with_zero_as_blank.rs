// It is right but slow, and marks blanks with '0'.
// verdict: Time Limit Exceeded
// cause: slow-search

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    for i in 0..81 {
        if board[i / 9][i % 9] == '.' {
            board[i / 9][i % 9] = '0';
        }
    }
    go(board, 0);
}

fn go(board: &mut Vec<Vec<char>>, i: usize) -> bool {
    if i == 81 {
        return true;
    }
    let (r, c) = (i / 9, i % 9);
    if board[r][c] != '0' {
        return go(board, i + 1);
    }
    for d in '1'..='9' {
        let used: std::collections::HashSet<char> = (0..9)
            .flat_map(|k| [board[r][k], board[k][c], board[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3]])
            .collect();
        if !used.contains(&d) {
            board[r][c] = d;
            if go(board, i + 1) {
                return true;
            }
            board[r][c] = '0';
        }
    }
    false
}
