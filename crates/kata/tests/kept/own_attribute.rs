// Expected: Accepted
#[problem]
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = std::collections::HashSet::new();
        (0..81).all(|i| {
            let (r, c, d) = (i / 9, i % 9, board[i / 9][i % 9]);
            d == '.' || [r, 9 + c, 18 + r / 3 * 3 + c / 3].iter().all(|&u| seen.insert((u, d)))
        })
    }
}
