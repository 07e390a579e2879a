// It does not push a blank back. Its copying back is right.
// verdict: Wrong Answer
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid: Vec<u8> =
        board.concat().iter().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    let mut blanks: Vec<usize> = (0..81).rev().filter(|&i| grid[i] == 0).collect();
    go(&mut grid, &mut blanks);
    for i in 0..81 {
        board[i / 9][i % 9] = (b'0' + grid[i]) as char;
    }
}

fn go(grid: &mut [u8], blanks: &mut Vec<usize>) -> bool {
    let Some(i) = blanks.pop() else { return true };
    let (r, c) = (i / 9, i % 9);
    for d in 1..=9 {
        let mut free = true;
        for k in 0..9 {
            for p in [r * 9 + k, k * 9 + c, (r / 3 * 3 + k / 3) * 9 + c / 3 * 3 + k % 3] {
                free &= grid[p] != d;
            }
        }
        if free {
            grid[i] = d;
            if go(grid, blanks) {
                return true;
            }
            grid[i] = 0;
        }
    }
    false
}
