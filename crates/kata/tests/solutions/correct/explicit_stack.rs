// A right solution to 37 that keeps its guesses on a stack, and does not recurse.
// verdict: Accepted
// cause: none

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut stack = Vec::new();
        let (mut cell, mut digit) = (0, b'1');
        while cell < 81 {
            let (r, c) = (cell / 9, cell % 9);
            if board[r][c] != '.' {
                cell += 1;
            } else if digit > b'9' {
                let Some(guess) = stack.pop() else { return };
                (cell, digit) = guess;
                board[cell / 9][cell % 9] = '.';
                digit += 1;
            } else if fits(board, r, c, digit as char) {
                board[r][c] = digit as char;
                stack.push((cell, digit));
                digit = b'1';
            } else {
                digit += 1;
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
