// It erases its guess first, and only then asks whether the board was solved.
// verdict: Wrong Answer
// cause: erased-solution

struct Solver<'a> {
    board: &'a mut Vec<Vec<char>>,
    solved: bool,
}

impl Solver<'_> {
    fn set(&mut self, r: usize, c: usize, value: char) {
        self.board[r][c] = value; // <- here
    }

    fn search(&mut self) {
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let blanks = cells.filter(|&(r, c)| self.board[r][c] == '.');
        let fewest = blanks.min_by_key(|&(r, c)| candidates(self.board, r, c).count_ones());
        let Some((r, c)) = fewest else {
            self.solved = true;
            return;
        };
        let free = candidates(self.board, r, c);
        for digit in (1..=9).filter(|digit| free & 1 << digit != 0) {
            self.set(r, c, (b'0' + digit) as char);
            self.search();
            self.set(r, c, '.');
            if self.solved {
                return;
            }
        }
    }
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    Solver { board, solved: false }.search();
}

fn candidates(board: &[Vec<char>], r: usize, c: usize) -> u16 {
    let mut used = 0;
    for i in 0..9 {
        for peer in [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]] {
            used |= 1 << peer.to_digit(10).unwrap_or(0);
        }
    }
    !used & 0b11_1111_1110
}
