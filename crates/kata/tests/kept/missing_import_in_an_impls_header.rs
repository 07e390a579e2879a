// Expected: Compile Error: mine.rs:5:
use super::*;

struct Rows(Vec<Vec<char>>);
impl ops::Index<usize> for Rows {
    type Output = Vec<char>;
    fn index(&self, row: usize) -> &Vec<char> { &self.0[row] }
}

fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK && Rows(board)[0].len() == 9 }
