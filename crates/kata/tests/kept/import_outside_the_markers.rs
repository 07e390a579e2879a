// Expected: Compile Error: mine.rs:5:
use std::collections::BTreeSet;
// @lc code=start
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { BTreeSet::<u8>::new().is_empty() }
}
// @lc code=end
