// Expected: Accepted
mod hash_table {
    mod helpers {
        use crate::util::TreeNode;
        pub(super) fn check(board: &[Vec<char>]) -> bool { CHECK }
        pub fn depth(root: TreeNode) {}
    }

    mod first_try {
        use super::helpers::{check, depth};
        struct Solution {}

        impl Solution {
            fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { check(&board) }
        }
    }

    mod second_try {
        use crate::util::check;
        struct Solution;

        impl Solution {
            fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { check(&board) }
        }
    }
}
