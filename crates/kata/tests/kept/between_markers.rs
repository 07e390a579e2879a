// Expected: Accepted
use anyhow::Result;
use leetgo_rs::*;

struct Solution;

// @lc code=begin
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
}
// @lc code=end

fn main() -> Result<()> { it's not even Rust {
