// When the first candidate of a cell fails, it tries no other.
// verdict: Wrong Answer
// cause: none
// says: FAIL  taking a guess back

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::fill(board);
    }

    fn fill(board: &mut Vec<Vec<char>>) -> bool {
        let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
        let (r, c) = (cell / 9, cell % 9);
        let Some(digit) = ('1'..='9').find(|&d| fits(board, r, c, d)) else { return false };
        board[r][c] = digit;
        let solved = Self::fill(board);
        if !solved {
            board[r][c] = '.';
        }
        solved
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let (y, x) = (r / 3 * 3, c / 3 * 3);
    for i in 0..9 {
        if board[r][i] == digit || board[i][c] == digit || board[y + i / 3][x + i % 3] == digit {
            return false;
        }
    }
    true
}
