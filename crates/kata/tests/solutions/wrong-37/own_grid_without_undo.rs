// It does not undo a guess in its own grid. Its copying back is right.
// verdict: Wrong Answer
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid = [0u8; 81];
    for i in 0..81 {
        grid[i] = board[i / 9][i % 9].to_digit(10).unwrap_or(0) as u8;
    }
    go(&mut grid);
    for i in 0..81 {
        board[i / 9][i % 9] = (b'0' + grid[i]) as char;
    }
}

fn go(grid: &mut [u8; 81]) -> bool {
    let Some(i) = grid.iter().position(|&d| d == 0) else { return true };
    let (r, c) = (i / 9, i % 9);
    for d in 1..=9 {
        if (0..9).all(|k| {
            ![r * 9 + k, k * 9 + c, (r / 3 * 3 + k / 3) * 9 + c / 3 * 3 + k % 3]
                .iter()
                .any(|&p| grid[p] == d)
        }) {
            grid[i] = d;
            if go(grid) {
                return true;
            }
        }
    }
    false
}
