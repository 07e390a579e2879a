// It searches in row order in a grid of its own, so the board never changes while it works.
// verdict: Time Limit Exceeded
// cause: slow-search
// hard: yes
// says: row-order-trap

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut grid: Vec<u32> = board.concat().iter().map(|d| d.to_digit(10).unwrap_or(0)).collect();
    let mut used = [0; 27];
    for cell in 0..81 {
        units(cell).iter().for_each(|&unit| used[unit] |= 1 << grid[cell]);
    }
    search(&mut grid, &mut used, 0);
    for (cell, digit) in board.iter_mut().flatten().zip(grid) {
        *cell = char::from_digit(digit, 10).unwrap();
    }
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn search(grid: &mut [u32], used: &mut [u16; 27], from: usize) -> bool {
    let Some(cell) = (from..81).find(|&cell| grid[cell] == 0) else { return true };
    let units = units(cell);
    for digit in 1..=9 {
        if units.iter().any(|&unit| used[unit] & 1 << digit != 0) {
            continue;
        }
        grid[cell] = digit;
        units.iter().for_each(|&unit| used[unit] ^= 1 << digit);
        if search(grid, used, cell + 1) {
            return true;
        }
        units.iter().for_each(|&unit| used[unit] ^= 1 << digit);
    }
    grid[cell] = 0;
    false
}
