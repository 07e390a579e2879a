// Expected: Accepted
use super::*;
use crate::parse::ToBoard;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
    pub fn max_depth(root: Option<Box<TreeNode>>) -> i32 { 0 }
    fn new() -> Self { Self::default() }
}

struct Example(ListNode);
impl Example { fn show(&self) {} }
fn by_macro() -> Vec<Vec<char>> { vec_vec_char![['.']] }
fn by_path() { println!("{}", serde_json::to_string(&1)) }
fn by_helper() { by_path() }
fn by_method() -> Vec<Vec<char>> { "53..7".to_board() }
#[derive(Serialize)]
struct Saved;

fn main() { Solution::new(); by_method(); }
