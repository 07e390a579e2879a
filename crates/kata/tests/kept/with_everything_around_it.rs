#!/usr/bin/env rust-script
// Expected: Accepted
//! My notes: fn main() and impl Solution are only words here.
/*! More notes. */
#![deny(warnings)]
use super::*;
use crate::Solution;
use pretty_assertions::assert_eq;
/// The task.
#[derive(Debug)]
pub struct Solution;
fn main() { only_for_main() }
#[cfg(test)]
mod tests { #[test] fn works() { missing::function() } }
#[test]
fn loose_test() {}
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) { SOLVE }
