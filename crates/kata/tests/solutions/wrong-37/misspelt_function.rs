// The name of the function is misspelt.
// verdict: Compile Error
// cause: none
// says: solve_sudoku

pub fn solve_soduku(board: &mut Vec<Vec<char>>) {
    board[0][2] = '4';
}
