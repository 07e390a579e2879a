// At a given it recurses without moving on, and the compiler turns that call into a jump.
// verdict: Time Limit Exceeded
// cause: stuck

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board, 0);
}

fn search(board: &mut Vec<Vec<char>>, cell: usize) -> bool { // <- here
    if cell == 81 {
        return true;
    }
    let (r, c) = (cell / 9, cell % 9);
    if board[r][c] != '.' {
        return search(board, cell);
    }
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if search(board, cell + 1) {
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
