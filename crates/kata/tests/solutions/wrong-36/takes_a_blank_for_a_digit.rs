// It subtracts '1' from a blank too, and a later line panics on the huge index.
// verdict: Runtime Error
// cause: overflow

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = vec![vec![false; 9]; 27];
        for r in 0..9 {
            for c in 0..9 {
                let digit = board[r][c] as usize - '1' as usize; // <- here
                for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] {
                    if seen[unit][digit] {
                        return false;
                    }
                    seen[unit][digit] = true;
                }
            }
        }
        true
    }
}
