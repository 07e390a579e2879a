//! One file for each approach. Each uses only `std`, and pastes into LeetCode alone.
//!
//! Learn [`seen_tables`] first. The approaches rely on what LeetCode promises, a 9 by 9 board of
//! `1` to `9` and `.`, and may panic on anything else.

pub mod bitmasks;
pub mod hash_sets;
pub mod one_set;
pub mod seen_tables;
#[allow(unsafe_code)]
pub mod simd;
pub mod three_passes;

/// Every approach, from the first idea to the fastest. The tests and `kata` read this list.
pub const ALL: &[Approach] = &[
    approach!("hash-sets", hash_sets),
    approach!("one-set", one_set),
    approach!("three-passes", three_passes),
    approach!("seen-tables", seen_tables),
    approach!("bitmasks", bitmasks),
    approach!("simd", simd),
];

/// One way to solve the problem.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Approach {
    /// Its file's name, with `-` for `_`.
    pub name: &'static str,
    /// Its function.
    pub is_valid_sudoku: fn(&Vec<Vec<char>>) -> bool,
    /// Its file's text.
    pub source: &'static str,
}

/// A row of [`ALL`]. `module::Solution` is for a file in LeetCode's form, which takes its board by
/// value.
macro_rules! approach {
    ($name:literal, $module:ident) => {
        approach!($name, $module, $module::is_valid_sudoku)
    };
    ($name:literal, $module:ident::Solution) => {
        approach!($name, $module, |board| $module::Solution::is_valid_sudoku(board.clone()))
    };
    ($name:literal, $module:ident, $function:expr) => {
        Approach {
            name: $name,
            is_valid_sudoku: $function,
            source: include_str!(concat!(stringify!($module), ".rs")),
        }
    };
}
use approach;
