// It finds the top of a box as if rows counted from 1, which takes row 0 below zero. It is wrong
// without that overflow too.
// verdict: Wrong Answer
// cause: none
// says: one blank: it fails only rows 4 and 7

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let top = (r - 1) / 3 * 3;
    let left = c / 3 * 3;
    !board[r].contains(&digit)
        && board.iter().all(|row| row[c] != digit)
        && (top..top + 3).all(|r| !board[r][left..left + 3].contains(&digit))
}
