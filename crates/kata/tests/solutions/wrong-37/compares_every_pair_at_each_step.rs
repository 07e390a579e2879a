// After each write it compares every pair of cells, and builds a set of peers for each pair.
// verdict: Time Limit Exceeded
// cause: slow-search
// says: ok    one blank

use std::collections::HashSet;

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    for digit in '1'..='9' {
        board[cell / 9][cell % 9] = digit;
        if count_clashes(&board.concat()) == 0 && search(board) {
            return true;
        }
    }
    board[cell / 9][cell % 9] = '.';
    false
}

fn count_clashes(cells: &[char]) -> usize {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.filter(|&(a, b)| peers(a).contains(&b) && cells[a] != '.' && cells[a] == cells[b]).count()
}

fn peers(a: usize) -> HashSet<usize> {
    let same_box = |b: usize| a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
    (0..81).filter(|&b| b != a && (a / 9 == b / 9 || a % 9 == b % 9 || same_box(b))).collect()
}
