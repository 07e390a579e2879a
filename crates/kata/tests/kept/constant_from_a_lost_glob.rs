// Expected: Compile Error: mine.rs:2:
use crate::consts::*;

fn is_valid_sudoku(board: &[Vec<char>]) -> bool {
    match board[0][0] { BLANK => true, _ => CHECK }
}
