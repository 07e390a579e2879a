// A right solution to 37 that searches in a grid of its own, and copies the answer back.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid = [0; 81];
    for cell in 0..81 {
        grid[cell] = board[cell / 9][cell % 9].to_digit(10).unwrap_or(0);
    }
    search(&mut grid);
    for (cell, digit) in board.iter_mut().flatten().zip(grid) {
        *cell = (b'0' + digit as u8) as char;
    }
}

fn search(grid: &mut [u32; 81]) -> bool {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let mut used = 0u16;
    for i in 0..9 {
        used |= 1 << grid[r * 9 + i];
        used |= 1 << grid[i * 9 + c];
        used |= 1 << grid[(r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3];
    }
    for digit in 1..=9 {
        if used & (1 << digit) == 0 {
            grid[cell] = digit;
            if search(grid) {
                return true;
            }
        }
    }
    grid[cell] = 0;
    false
}
