// Expected: Accepted
const DEBUG: bool = false;
struct Guess<'a> {
    b: &'a mut Vec<Vec<char>>,
    r: usize,
    c: usize,
    keep: bool,
}
impl Drop for Guess<'_> {
    fn drop(&mut self) {
        if DEBUG {
            eprintln!("{}: undo", module_path!());
        }
        if !self.keep {
            self.b[self.r][self.c] = '.';
        }
    }
}
pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {
    go(b);
}
fn go(b: &mut Vec<Vec<char>>) -> bool {
    let Some(i) = (0..81).find(|i| b[i / 9][i % 9] == '.') else { return true };
    let (r, c) = (i / 9, i % 9);
    for d in '1'..='9' {
        if fits(b, r, c, d) {
            b[r][c] = d;
            let mut g = Guess { b, r, c, keep: false };
            if go(g.b) {
                g.keep = true;
                return true;
            }
        }
    }
    false
}

fn fits(b: &[Vec<char>], r: usize, c: usize, d: char) -> bool {
    (0..9).all(|i| b[r][i] != d && b[i][c] != d && b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d)
}
