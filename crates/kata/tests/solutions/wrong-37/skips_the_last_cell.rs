// Its search ends at r9c9, before it has filled that cell.
// verdict: Wrong Answer
// cause: stopped-early
// says: one blank: it fails only r9c9
// says: it wrote nothing, and line 13 returned true

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board, 0, 0);
}

fn search(board: &mut Vec<Vec<char>>, r: usize, c: usize) -> bool {
    if r == 8 && c == 8 {
        return true;
    }
    if c == 9 {
        return search(board, r + 1, 0);
    }
    if board[r][c] != '.' {
        return search(board, r, c + 1);
    }
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if search(board, r, c + 1) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
