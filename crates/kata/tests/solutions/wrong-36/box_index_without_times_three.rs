// The box index lacks its `* 3`, so different boxes share a table.
// verdict: Wrong Answer
// cause: false-clash
// says: share no row, column or box

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = [[false; 9]; 27];
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    continue;
                }
                let digit = board[r][c] as usize - '1' as usize;
                for unit in [r, 9 + c, 18 + r / 3 + c / 3] {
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
