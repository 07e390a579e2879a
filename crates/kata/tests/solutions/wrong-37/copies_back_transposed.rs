// It solves a grid of its own, and swaps rows and columns as it copies the answer back.
// verdict: Wrong Answer
// cause: changed-given

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid = board.clone();
    search(&mut grid);
    for (r, row) in board.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            *cell = grid[c][r];
        }
    }
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if search(board) {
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
