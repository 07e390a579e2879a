// A right solution to 37 that fills the board from r9c9 back, in a struct with three tables.
// verdict: Accepted
// cause: none

struct Solver<'a> {
    board: &'a mut Vec<Vec<char>>,
    rows: [[bool; 9]; 9],
    columns: [[bool; 9]; 9],
    boxes: [[bool; 9]; 9],
}

impl Solver<'_> {
    fn mark(&mut self, r: usize, c: usize, digit: usize, seen: bool) {
        self.rows[r][digit] = seen;
        self.columns[c][digit] = seen;
        self.boxes[r / 3 * 3 + c / 3][digit] = seen;
    }

    fn search(&mut self, left: usize) -> bool {
        if left == 0 {
            return true;
        }
        let (r, c) = ((left - 1) / 9, (left - 1) % 9);
        if self.board[r][c] != '.' {
            return self.search(left - 1);
        }
        for d in 0..9 {
            if self.rows[r][d] || self.columns[c][d] || self.boxes[r / 3 * 3 + c / 3][d] {
                continue;
            }
            self.board[r][c] = (b'1' + d as u8) as char;
            self.mark(r, c, d, true);
            if self.search(left - 1) {
                return true;
            }
            self.mark(r, c, d, false);
            self.board[r][c] = '.';
        }
        false
    }
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let empty = [[false; 9]; 9];
    let mut solver = Solver { board, rows: empty, columns: empty, boxes: empty };
    for r in 0..9 {
        for c in 0..9 {
            if solver.board[r][c] != '.' {
                solver.mark(r, c, solver.board[r][c] as usize - '1' as usize, true);
            }
        }
    }
    solver.search(81);
}
