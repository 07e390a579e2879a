// Expected: Compile Error: | trait Size
fn is_valid_sudoku(board: &[Vec<char>]) -> bool { 9.fits() && CHECK }

trait Size { fn fits(&self) -> bool { prinln!(); true } }
impl Size for i32 {}
