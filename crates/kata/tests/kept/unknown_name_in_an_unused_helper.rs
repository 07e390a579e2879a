// Expected: Compile Error: cannot find function `misspelt`
fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
fn unused() { misspelt() }
