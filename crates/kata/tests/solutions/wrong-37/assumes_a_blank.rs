// It unwraps the first blank, which a solved board does not have.
// verdict: Runtime Error
// cause: none
// says: a solved board
// says: called `Option::unwrap()` on a `None` value

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let first = next_blank(board).unwrap(); // <- here
    search(board, first);
}

fn next_blank(board: &[Vec<char>]) -> Option<(usize, usize)> {
    (0..81).map(|cell| (cell / 9, cell % 9)).find(|&(r, c)| board[r][c] == '.')
}

fn search(board: &mut Vec<Vec<char>>, (r, c): (usize, usize)) -> bool {
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if next_blank(board).is_none_or(|next| search(board, next)) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
