// Expected: Compile Error: mine.rs:2:
use crate::util::{check, TreeNode};

fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { helper(&board) }
fn helper(board: &[Vec<char>]) -> bool { check(board) }
