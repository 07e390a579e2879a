// It steps back from a blank that has no digit left, and leaves its last guess there.
// verdict: Wrong Answer
// cause: missed-undo

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let blanks: Vec<_> = cells.filter(|&(r, c)| board[r][c] == '.').collect();
        let mut stack = vec!['1'..='9'];
        while (1..=blanks.len()).contains(&stack.len()) {
            let (r, c) = blanks[stack.len() - 1];
            if let Some(digit) = stack.last_mut().unwrap().find(|&d| fits(board, r, c, d)) {
                board[r][c] = digit;
                stack.push('1'..='9');
            } else {
                stack.pop();
            }
        }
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
