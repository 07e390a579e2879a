// It calls itself while blanks are left, although no cell is forced any more.
// verdict: Runtime Error
// cause: stuck
// says: stack

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) { // <- here
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let blanks: Vec<_> = cells.filter(|&(r, c)| board[r][c] == '.').collect();
        let forced = blanks.iter().find_map(|&(r, c)| {
            let mut candidates = ('1'..='9').filter(|&digit| fits(board, r, c, digit));
            candidates.next().filter(|_| candidates.next().is_none()).map(|digit| (r, c, digit))
        });
        if let Some((r, c, digit)) = forced {
            board[r][c] = digit;
        }
        if !blanks.is_empty() {
            Self::solve_sudoku(board);
        }
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
