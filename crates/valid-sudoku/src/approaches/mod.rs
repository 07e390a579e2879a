//! One file for each approach. Select all of a file, and paste it into LeetCode as it is.
//!
//! Learn [`seen_tables`] first. The approaches rely on what LeetCode promises, a 9 by 9 board of
//! `1` to `9` and `.`, and may panic on anything else.

// The tests and `kata` read this list. To add an approach, save its file here and add a row.
approaches! {
    "hash-sets" => hash_sets,
    "one-set" => one_set,
    "three-passes" => three_passes,
    "seen-tables" => seen_tables,
    "bitmasks" => bitmasks,
    #[allow(unsafe_code)]
    "simd" => simd,
}

/// One way to solve the problem.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// Its file's name, with `-` for `_`.
    pub name: &'static str,
    /// Its function.
    pub is_valid_sudoku: fn(&Vec<Vec<char>>) -> bool,
    /// Its file's text.
    pub source: &'static str,
}

/// Does for each file what LeetCode does, which is to put it beside a `struct Solution`.
macro_rules! approaches {
    ($($(#[$attribute:meta])* $name:literal => $file:ident),* $(,)?) => {
        $(
            #[doc = concat!("The approach `", $name, "`. Its source opens with the idea.")]
            $(#[$attribute])*
            #[cfg(not(rust_analyzer))]
            pub mod $file {
                pub(super) struct Solution;
                include!(concat!(stringify!($file), ".rs"));
            }

            // An editor cannot complete names inside `include!`, so it gets a plain module.
            #[cfg(rust_analyzer)]
            pub mod $file;
        )*

        /// Every approach, from the first idea to the fastest.
        pub const ALL: &[Approach] = &[$(Approach {
            name: $name,
            is_valid_sudoku: |board| $file::Solution::is_valid_sudoku(board.clone()),
            source: include_str!(concat!(stringify!($file), ".rs")),
        }),*];

        /// Calls a macro with each row. The tests make one test from each.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! for_each_validator {
            ($then:ident) => { $($then!($name => $file);)* };
        }
    };
}
use approaches;

// `cargo fmt` does not follow `include!`, so this shows it the files. It is never compiled.
#[cfg(false)]
#[path = "."]
mod formatted {
    mod bitmasks;
    mod hash_sets;
    mod one_set;
    mod seen_tables;
    mod simd;
    mod three_passes;
}
