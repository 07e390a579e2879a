// Its loop ends only when the stack is empty, so it backs out of the solution too.
// verdict: Wrong Answer
// cause: erased-solution

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let blank = |board: &[Vec<char>]| board.iter().flatten().position(|&d| d == '.');
        let mut stack = Vec::from_iter(blank(board).map(|at| (at, '1'..='9')));
        while let Some((at, digits)) = stack.last_mut() {
            let (r, c) = (*at / 9, *at % 9);
            let cell = &mut board[r][c];
            *cell = '.'; // <- here
            match digits.find(|&digit| fits(board, r, c, digit)) {
                Some(digit) => {
                    board[r][c] = digit;
                    stack.extend(blank(board).map(|at| (at, '1'..='9')));
                }
                None => {
                    stack.pop();
                }
            }
        }
    }
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
