// After 40,000 placements every call fails, so it takes right digits back.
// verdict: Wrong Answer
// cause: none
// says: FAIL  a large search

struct Search<'a> {
    board: &'a mut Vec<Vec<char>>,
    steps: u32,
}

impl Search<'_> {
    fn run(&mut self) -> bool {
        if self.steps > 40_000 {
            return false;
        }
        let Some(cell) = self.board.iter().flatten().position(|&d| d == '.') else { return true };
        let (r, c) = (cell / 9, cell % 9);
        for digit in '1'..='9' {
            if fits(self.board, r, c, digit) {
                self.steps += 1;
                self.board[r][c] = digit;
                if self.run() {
                    return true;
                }
                self.board[r][c] = '.';
            }
        }
        false
    }
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    Search { board, steps: 0 }.run();
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
