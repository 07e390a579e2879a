//! One file for each approach. Select all of a file, and paste it into LeetCode as it is.
//!
//! Learn [`seen_tables`] first. The approaches rely on what LeetCode promises, a 9 by 9 board with
//! exactly one solution, and may panic or search for a long time on anything else.

// The tests and `kata` read this list. To add an approach, save its file here and add a row.
approaches! {
    "rescan" => rescan,
    "seen-tables" => seen_tables,
    "bitmasks" => bitmasks,
    "fewest-candidates" => fewest_candidates,
    "propagation" => propagation,
    "dancing-links" => dancing_links,
    #[allow(unsafe_code)]
    "simd" => simd,
}

/// One way to solve the problem.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// Its file's name, with `-` for `_`.
    pub name: &'static str,
    /// Its function.
    pub solve_sudoku: fn(&mut Vec<Vec<char>>),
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
            solve_sudoku: $file::Solution::solve_sudoku,
            source: include_str!(concat!(stringify!($file), ".rs")),
        }),*];

        /// Calls a macro with each row. The tests make one test from each.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! for_each_solver {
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
    mod dancing_links;
    mod fewest_candidates;
    mod propagation;
    mod rescan;
    mod seen_tables;
    mod simd;
}
