// A right solution to 37 whose trick for the lowest bit overflows, harmlessly, on an empty mask.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    let mut free = candidates(board, r, c);
    loop {
        let lowest = free & (!free + 1); // <- here
        if lowest == 0 {
            return false;
        }
        board[r][c] = (b'0' + lowest.trailing_zeros() as u8) as char;
        if search(board) {
            return true;
        }
        board[r][c] = '.';
        free ^= lowest;
    }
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
