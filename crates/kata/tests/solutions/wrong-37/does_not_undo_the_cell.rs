// It takes a guess out of its sets but leaves it on the board, where it passes for a given.
// verdict: Wrong Answer
// cause: missed-undo

use std::collections::HashSet;

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut seen = vec![HashSet::new(); 27];
    for (cell, &digit) in board.iter().flatten().enumerate() {
        for unit in units(cell) {
            seen[unit].insert(digit);
        }
    }
    search(board, &mut seen);
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn search(board: &mut Vec<Vec<char>>, seen: &mut [HashSet<char>]) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    for digit in '1'..='9' {
        if units(cell).iter().all(|&unit| !seen[unit].contains(&digit)) {
            board[cell / 9][cell % 9] = digit;
            for unit in units(cell) {
                seen[unit].insert(digit);
            }
            if search(board, seen) {
                return true;
            }
            for unit in units(cell) {
                seen[unit].remove(&digit);
            }
        }
    }
    false
}
