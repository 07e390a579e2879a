// Expected: Compile Error: cannot find trait `Dropp`
use super::*;

struct Guard;
impl Dropp for Guard { fn drop(&mut self) {} }

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { let _guard = Guard; CHECK }
