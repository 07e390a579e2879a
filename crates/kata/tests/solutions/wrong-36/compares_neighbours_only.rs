// It calls `dedup` without sorting, which finds only equal digits that follow one another.
// verdict: Wrong Answer
// cause: missed-clash

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut units = vec![Vec::new(); 27];
        for r in 0..9 {
            for c in (0..9).filter(|&c| board[r][c] != '.') {
                units[r].push(board[r][c]);
                units[9 + c].push(board[r][c]);
                units[18 + r / 3 * 3 + c / 3].push(board[r][c]);
            }
        }
        units.into_iter().all(|mut unit| {
            let givens = unit.len();
            unit.dedup();
            unit.len() == givens
        })
    }
}
