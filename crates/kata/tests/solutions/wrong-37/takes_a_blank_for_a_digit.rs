// It subtracts '1' from a blank too, and a later line panics on the huge index.
// verdict: Runtime Error
// cause: overflow

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::fill(board);
    }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
        let (r, c) = (cell / 9, cell % 9);
        let mut used = [false; 9];
        for i in 0..9 {
            for peer in [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]] {
                let index = peer as usize - '1' as usize; // <- here
                used[index] = true;
            }
        }
        for index in (0..9).filter(|&index| !used[index]) {
            board[r][c] = (b'1' + index as u8) as char;
            if Self::fill(board) {
                return true;
            }
        }
        board[r][c] = '.';
        false
    }
}
