// A right solution to 36 that fills three tables in one pass.
// verdict: Accepted
// cause: none

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows = [[false; 9]; 9];
        let mut columns = [[false; 9]; 9];
        let mut boxes = [[false; 9]; 9];
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    continue;
                }
                let digit = board[r][c] as usize - '1' as usize;
                let b = r / 3 * 3 + c / 3;
                if rows[r][digit] || columns[c][digit] || boxes[b][digit] {
                    return false;
                }
                rows[r][digit] = true;
                columns[c][digit] = true;
                boxes[b][digit] = true;
            }
        }
        true
    }
}
