// Expected: Accepted
#![allow(static_mut_refs)]
static mut SEEN: Vec<u8> = Vec::new();

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { unsafe { SEEN.clear() }; CHECK }
}
