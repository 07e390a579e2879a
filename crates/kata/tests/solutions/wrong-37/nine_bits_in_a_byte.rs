// Its mask has eight bits, so the bit of 9 wraps round to the bit of 1.
// verdict: Wrong Answer
// cause: overflow

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn bit(digit: char) -> u8 {
    1 << (digit as u8 - b'1') // <- here
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    let used = (0..9).flat_map(peers).filter(|&d| d != '.').fold(0, |used, d| used | bit(d));
    for digit in ('1'..='9').filter(|&digit| used & bit(digit) == 0) {
        board[r][c] = digit;
        if search(board) {
            return true;
        }
    }
    board[r][c] = '.';
    false
}
