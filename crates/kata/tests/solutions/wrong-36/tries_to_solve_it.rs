// It rejects a board that has no solution.
// verdict: Wrong Answer
// cause: false-clash
// says: valid does not mean solvable

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut cells = board.concat();
    if (0..81).any(|cell| cells[cell] != '.' && !fits(&cells, cell, cells[cell])) {
        return false;
    }
    if !solve(&mut cells) {
        return false;
    }
    true
}

fn solve(cells: &mut [char]) -> bool {
    let Some(blank) = cells.iter().position(|&cell| cell == '.') else { return true };
    for digit in '1'..='9' {
        cells[blank] = digit;
        if fits(cells, blank, digit) && solve(cells) {
            return true;
        }
    }
    cells[blank] = '.';
    false
}

fn fits(cells: &[char], cell: usize, digit: char) -> bool {
    let (r, c) = (cell / 9, cell % 9);
    let peers = |i| [r * 9 + i, i * 9 + c, (r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3];
    (0..9).flat_map(peers).all(|peer| peer == cell || cells[peer] != digit)
}
