// Expected: Accepted
use crate::util::*;
use std::cmp::Ordering::*;

fn is_valid_sudoku(board: &[Vec<char>]) -> bool {
    let N = 9;
    match board.len().cmp(&N) { Equal => CHECK, _ => false }
}
