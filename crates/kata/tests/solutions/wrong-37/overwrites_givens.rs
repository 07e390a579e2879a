// It tries digits in every cell, and forgets to pass over the givens.
// verdict: Wrong Answer
// cause: none
// says: FAIL  one blank

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board, 0);
}

fn search(board: &mut Vec<Vec<char>>, cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (r, c) = (cell / 9, cell % 9);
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
    let (y, x) = (r / 3 * 3, c / 3 * 3);
    for i in 0..9 {
        if board[r][i] == digit || board[i][c] == digit || board[y + i / 3][x + i % 3] == digit {
            return false;
        }
    }
    true
}
