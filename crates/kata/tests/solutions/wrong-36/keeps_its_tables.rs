// Its tables are static, so they still hold the givens of earlier boards.
// verdict: Wrong Answer
// cause: leaked-state

static mut SEEN: [[bool; 9]; 27] = [[false; 9]; 27];

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] == '.' {
                continue;
            }
            let digit = board[r][c] as usize - '1' as usize;
            for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] {
                unsafe {
                    if SEEN[unit][digit] {
                        return false;
                    }
                    SEEN[unit][digit] = true;
                }
            }
        }
    }
    true
}
