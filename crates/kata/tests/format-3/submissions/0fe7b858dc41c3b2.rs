fn is_valid_sudoku( {
