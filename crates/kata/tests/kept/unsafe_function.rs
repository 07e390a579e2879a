// Expected: Accepted
unsafe fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
