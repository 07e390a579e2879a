// A right solution to 37 with a hash set for each unit, which branches on the fewest candidates.
// verdict: Accepted
// cause: none

use std::collections::HashSet;

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut seen = vec![HashSet::new(); 27];
    for cell in 0..81 {
        for unit in units(cell) {
            seen[unit].insert(board[cell / 9][cell % 9]);
        }
    }
    search(board, &mut seen);
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn candidates(seen: &[HashSet<char>], cell: usize) -> Vec<char> {
    ('1'..='9').filter(|d| units(cell).iter().all(|&unit| !seen[unit].contains(d))).collect()
}

fn search(board: &mut Vec<Vec<char>>, seen: &mut [HashSet<char>]) -> bool {
    let blanks = (0..81).filter(|cell| board[cell / 9][cell % 9] == '.');
    let Some(cell) = blanks.min_by_key(|&cell| candidates(seen, cell).len()) else { return true };
    for digit in candidates(seen, cell) {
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
        board[cell / 9][cell % 9] = '.';
    }
    false
}
