//! One file for each approach. Each uses only `std`, and pastes into LeetCode alone.
//!
//! They rely on what LeetCode promises, a 9 by 9 board of `1` to `9` and `.`, and may panic on
//! anything else.

pub mod bitmasks;
pub mod hash_sets;
pub mod seen_tables;
#[allow(unsafe_code)]
pub mod simd;
pub mod three_passes;

/// Every approach, from the first idea to the fastest. A row here gives an approach every test,
/// `kata compare` and `kata export`.
pub const ALL: &[Approach] = &[
    Approach {
        name: "hash-sets",
        is_valid_sudoku: hash_sets::is_valid_sudoku,
        source: include_str!("hash_sets.rs"),
    },
    Approach {
        name: "three-passes",
        is_valid_sudoku: three_passes::is_valid_sudoku,
        source: include_str!("three_passes.rs"),
    },
    Approach {
        name: "seen-tables",
        is_valid_sudoku: seen_tables::is_valid_sudoku,
        source: include_str!("seen_tables.rs"),
    },
    Approach {
        name: "bitmasks",
        is_valid_sudoku: bitmasks::is_valid_sudoku,
        source: include_str!("bitmasks.rs"),
    },
    Approach {
        name: "simd",
        is_valid_sudoku: simd::is_valid_sudoku,
        source: include_str!("simd.rs"),
    },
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
