// It writes a number where the board holds characters.
// verdict: Compile Error
// cause: none
// says: mismatched types
// says: type_error.rs:

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let digit: usize = 4;
    board[0][2] = digit;
}
