// It erases a guess with a space, and then takes that cell for a given.
// verdict: Wrong Answer
// cause: not-a-digit

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::fill(board, 0);
    }

    fn fill(board: &mut Vec<Vec<char>>, from: usize) -> bool {
        let Some(at) = (from..81).find(|at| board[at / 9][at % 9] == '.') else { return true };
        let (r, c) = (at / 9, at % 9);
        let free = candidates(board, r, c);
        for digit in (1..=9).filter(|digit| free & 1 << digit != 0) {
            board[r][c] = char::from_digit(digit, 10).unwrap();
            if Self::fill(board, at + 1) {
                return true;
            }
        }
        let cell = &mut board[r][c];
        *cell = ' '; // <- here
        false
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
