// It checks the row and the column, and forgets the box.
// verdict: Wrong Answer
// cause: kept-clash
// says: in box

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if !board[r].contains(&digit) && board.iter().all(|row| row[c] != digit) {
            board[r][c] = digit; // <- here
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}
