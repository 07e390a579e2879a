// It takes '0' for the blank, finds none, and thinks that the board is solved.
// verdict: Wrong Answer
// cause: board-untouched

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let cells = (0..81).map(|cell| (cell / 9, cell % 9));
    let blanks: Vec<_> = cells.filter(|&(r, c)| board[r][c] == '0').collect();
    search(board, &blanks);
}

fn search(board: &mut Vec<Vec<char>>, blanks: &[(usize, usize)]) -> bool {
    let Some((&(r, c), rest)) = blanks.split_first() else { return true };
    for digit in '1'..='9' {
        board[r][c] = digit;
        if !clashes(board, r, c) && search(board, rest) {
            return true;
        }
    }
    board[r][c] = '0';
    false
}

fn clashes(board: &[Vec<char>], r: usize, c: usize) -> bool {
    let twin = |y: usize, x: usize| (y != r || x != c) && board[y][x] == board[r][c];
    (0..9).any(|i| twin(r, i) || twin(i, c) || twin(r / 3 * 3 + i / 3, c / 3 * 3 + i % 3))
}
