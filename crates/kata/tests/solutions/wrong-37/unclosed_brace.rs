// A brace is never closed.
// verdict: Compile Error
// cause: none
// says: unclosed delimiter
// says: unclosed_brace.rs:

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    if board[0][2] == '.' {
        board[0][2] = '4';
}
