// Expected: Accepted
pub trait Solution {
    fn is_valid_sudoku(&self, board: Vec<Vec<char>>) -> bool;
}

pub struct Sets;

impl Solution for Sets {
    fn is_valid_sudoku(&self, board: Vec<Vec<char>>) -> bool { CHECK }
}

fn run(solution: &dyn Solution) {}
