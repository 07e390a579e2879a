// Expected: Accepted
use crate::util::{grid, Timer};
use parse::to_board;
use crate::{array::Matrix, parse::Text};
mod board;
mod hash;

#[derive(Default)]
struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let grid: Vec<u8> = Vec::new();
        matches!(board.len(), size if size == parse("9")) && grid.is_empty() && CHECK
    }
    fn new() -> Self { Self::default() }
    fn len() -> usize { Timer::start().len() }
}

fn parse(text: &str) -> usize { text.parse().unwrap() }
fn example() -> Vec<Vec<char>> { let board = board::read(); board }
fn examples() -> usize { ["53..7"].map(to_board).len() }
