// The corner of a box lacks its `* 3`, so cells that are not peers rule out right digits.
// verdict: Wrong Answer
// cause: none
// says: it wrote nothing, and line 24 returned false

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let (top, left) = (r / 3, c / 3);
    for digit in '1'..='9' {
        let peers = |i: usize| [board[r][i], board[i][c], board[top + i / 3][left + i % 3]];
        if (0..9).flat_map(peers).all(|peer| peer != digit) {
            board[r][c] = digit;
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}
