// It fills forced cells, and returns when none is left.
// verdict: Wrong Answer
// cause: stopped-early
// says: No cell is forced

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut changed = true;
        while changed {
            changed = false;
            for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {
                let free = candidates(board, r, c);
                if board[r][c] == '.' && free.count_ones() == 1 {
                    board[r][c] = char::from_digit(free.trailing_zeros(), 10).unwrap();
                    changed = true;
                }
            }
        }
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
