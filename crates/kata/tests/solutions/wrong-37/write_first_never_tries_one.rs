// It adds one to the digit before it writes it, and starts from 1, so it never tries 1.
// verdict: Wrong Answer
// cause: skipped-digit

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let mut digit = b'1';
    while digit < b'9' {
        digit += 1;
        board[r][c] = digit as char;
        if !clashes(board, r, c) && search(board) {
            return true;
        }
    }
    board[r][c] = '.';
    false
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
