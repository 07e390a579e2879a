// Expected: Compile Error: cannot find macro `prinln`
use super::*;

struct Guard;
macro_rules! on_drop { ($kind:ty) => { impl Drop for $kind { fn drop(&mut self) { prinln!() } } } }
on_drop!(Guard);

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { let _guard = Guard; CHECK }
