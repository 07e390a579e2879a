// Its tables start empty, so they know only the digits that it has written.
// verdict: Wrong Answer
// cause: kept-clash

struct Solver<'a> {
    board: &'a mut Vec<Vec<char>>,
    seen: [[bool; 9]; 27],
}

impl Solver<'_> {
    fn search(&mut self) -> bool {
        let Some(cell) = self.board.iter().flatten().position(|&d| d == '.') else { return true };
        let (r, c) = (cell / 9, cell % 9);
        let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
        for digit in 0..9 {
            if units.iter().any(|&unit| self.seen[unit][digit]) {
                continue;
            }
            units.iter().for_each(|&unit| self.seen[unit][digit] = true);
            self.board[r][c] = (b'1' + digit as u8) as char; // <- here
            if self.search() {
                return true;
            }
            self.board[r][c] = '.';
            units.iter().for_each(|&unit| self.seen[unit][digit] = false);
        }
        false
    }
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    Solver { board, seen: [[false; 9]; 27] }.search();
}
