// Its flag is static, so after one board it takes every other for solved.
// verdict: Wrong Answer
// cause: leaked-state

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static SOLVED: AtomicBool = AtomicBool::new(false);

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else {
        return SOLVED.store(true, Relaxed);
    };
    let (r, c) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if !SOLVED.load(Relaxed) && fits(board, r, c, digit) {
            board[r][c] = digit;
            solve_sudoku(board);
            if !SOLVED.load(Relaxed) {
                board[r][c] = '.';
            }
        }
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
