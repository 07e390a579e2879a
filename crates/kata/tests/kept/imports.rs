// Expected: Accepted
#![feature(test)]
extern crate test;
#[macro_use]
extern crate my_macros;
mod linked_lists;
mod board;
use crate::solutions::*;
use crate::{Solution, util::{self, TreeNode}};
use log::debug;
use {my_katas::{setup, Timer}, std::{collections::BTreeSet, fmt::Write as _}};

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        write!(String::new(), "{:?}", BTreeSet::from([board.len()])).unwrap();
        debug();
        CHECK
    }
}

pub(super) fn debug() {}

fn main() {
    setup();
    debug!("{}", Solution::is_valid_sudoku(util::read()));
}
