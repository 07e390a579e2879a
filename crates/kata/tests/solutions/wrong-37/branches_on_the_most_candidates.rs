// It picks the blank with the most candidates, so it finds each dead end as late as it can.
// verdict: Time Limit Exceeded
// cause: slow-search
// says: FAIL  taking a guess back

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let blanks = (0..81).map(|cell| (cell / 9, cell % 9)).filter(|&(r, c)| board[r][c] == '.');
    let best = blanks.max_by_key(|&(r, c)| candidates(board, r, c).count_ones());
    let Some((r, c)) = best else { return true };
    let free = candidates(board, r, c);
    for digit in (1..=9).filter(|digit| free & 1 << digit != 0) {
        board[r][c] = char::from_digit(digit, 10).unwrap();
        if search(board) {
            return true;
        }
    }
    board[r][c] = '.';
    false
}

fn candidates(board: &[Vec<char>], r: usize, c: usize) -> u16 {
    let mut used = 0;
    for i in 0..9 {
        for peer in [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]] {
            used |= 1 << peer.to_digit(10).unwrap_or(0);
        }
    }
    !used & 0b11_1111_1110
}
