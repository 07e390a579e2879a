// Expected: Compile Error: cannot find macro `prinln`
struct Guard;
const _: () = { impl Drop for Guard { fn drop(&mut self) { prinln!() } } };

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { let _guard = Guard; CHECK }
