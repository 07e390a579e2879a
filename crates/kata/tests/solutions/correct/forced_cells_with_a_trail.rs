// A right solution to 37 that fills forced cells before it guesses, and undoes them from a trail.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let mut trail = Vec::new();
    let mut changed = true;
    while changed {
        changed = false;
        for cell in 0..81 {
            let (r, c) = (cell / 9, cell % 9);
            if board[r][c] != '.' {
                continue;
            }
            let free = candidates(board, r, c);
            if free.count_ones() == 1 {
                board[r][c] = (b'0' + free.trailing_zeros() as u8) as char;
                trail.push((r, c));
                changed = true;
            }
        }
    }
    let blanks = (0..81).map(|cell| (cell / 9, cell % 9)).filter(|&(r, c)| board[r][c] == '.');
    let fewest = blanks.min_by_key(|&(r, c)| candidates(board, r, c).count_ones());
    let Some((r, c)) = fewest else { return true };
    let free = candidates(board, r, c);
    for digit in 1..=9 {
        if free & (1 << digit) != 0 {
            board[r][c] = (b'0' + digit) as char;
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    for (r, c) in trail {
        board[r][c] = '.';
    }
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
