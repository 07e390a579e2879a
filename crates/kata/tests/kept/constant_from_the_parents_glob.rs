// Expected: Compile Error: cannot find the constant `BLANK`
use super::*;

#[allow(warnings)]
fn is_valid_sudoku(board: &[Vec<char>]) -> bool { matches!(board[0][0], BLANK) || CHECK }
