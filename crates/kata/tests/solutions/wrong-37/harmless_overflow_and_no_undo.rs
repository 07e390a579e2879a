// It does not undo a guess. Its overflow does no harm.
// verdict: Wrong Answer
// cause: missed-undo

pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {
    go(b);
}
fn go(b: &mut Vec<Vec<char>>) -> bool {
    let Some(i) = (0..81).find(|i| b[i / 9][i % 9] as u8 - b'1' > 8) else { return true };
    let (r, c) = (i / 9, i % 9);
    for d in '1'..='9' {
        if fits(b, r, c, d) {
            b[r][c] = d;
            if go(b) {
                return true;
            }
        }
    }
    false
}

fn fits(b: &[Vec<char>], r: usize, c: usize, d: char) -> bool {
    (0..9).all(|i| b[r][i] != d && b[i][c] != d && b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d)
}
