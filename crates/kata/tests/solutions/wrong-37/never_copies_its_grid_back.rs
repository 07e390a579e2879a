// It solves a grid of its own, and forgets to copy the answer back.
// verdict: Wrong Answer
// cause: board-untouched

struct Grid([u32; 81]);

impl Grid {
    fn solve(&mut self) -> bool {
        let Some(cell) = self.0.iter().position(|&digit| digit == 0) else { return true };
        let (r, c) = (cell / 9, cell % 9);
        let peers = |i| [r * 9 + i, i * 9 + c, (r / 3 * 3 + i / 3) * 9 + c / 3 * 3 + i % 3];
        let used = (0..9).flat_map(peers).fold(0u16, |used, peer| used | 1 << self.0[peer]);
        for digit in (1..=9).filter(|digit| used & 1 << digit == 0) {
            self.0[cell] = digit;
            if self.solve() {
                return true;
            }
        }
        self.0[cell] = 0;
        false
    }
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut grid = Grid(std::array::from_fn(|i| board[i / 9][i % 9].to_digit(10).unwrap_or(0)));
        grid.solve();
    }
}
