// Expected: Compile Error: mismatched types
use super::*;

fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
fn unused() -> usize { "nine" }
