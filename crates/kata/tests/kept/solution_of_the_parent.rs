// Expected: Accepted
impl super::Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { crate::problems::Solution::check(&board) }
}

impl crate::Solution {
    pub(super) fn check(board: &[Vec<char>]) -> bool { CHECK }
}
