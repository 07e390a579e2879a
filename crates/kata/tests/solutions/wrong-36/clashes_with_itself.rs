// When it scans the box of a given, it does not pass over the given itself.
// verdict: Wrong Answer
// cause: false-clash
// says: itself

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    for r in 0..9 {
        for c in 0..9 {
            let digit = board[r][c];
            if digit == '.' {
                continue;
            }
            for i in 0..9 {
                if i != c && board[r][i] == digit || i != r && board[i][c] == digit {
                    return false;
                }
                if board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == digit {
                    return false;
                }
            }
        }
    }
    true
}
