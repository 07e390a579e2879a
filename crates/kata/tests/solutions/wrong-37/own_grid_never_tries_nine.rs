// It searches in a grid of its own, with a range of digits that leaves out 9.
// verdict: Wrong Answer
// cause: skipped-digit

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid: Vec<u32> = board.concat().iter().map(|d| d.to_digit(10).unwrap_or(0)).collect();
    if search(&mut grid) {
        for cell in 0..81 {
            board[cell / 9][cell % 9] = char::from_digit(grid[cell], 10).unwrap();
        }
    }
}

fn search(grid: &mut [u32]) -> bool {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let peers = |i| [r * 9 + i, i * 9 + c, (r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3];
    for digit in 1..9 {
        if (0..9).flat_map(peers).all(|peer| grid[peer] != digit) {
            grid[cell] = digit;
            if search(grid) {
                return true;
            }
            grid[cell] = 0;
        }
    }
    false
}
