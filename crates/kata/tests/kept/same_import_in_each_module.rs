// Expected: Accepted
extern crate leetcode;
use anyhow::Result;

mod p36 {
    use crate::{prelude::*, ListNode};
    impl Solution {
        pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { CHECK }
    }
}

mod p206 {
    use crate::{prelude::*, ListNode};
    impl Solution {
        pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head }
    }
}

fn read() -> Result<String> { Ok(String::new()) }
