//! One file for each approach. Each uses only `std`, and pastes into LeetCode alone.
//!
//! They rely on what LeetCode promises, a 9 by 9 board with exactly one solution, and may panic
//! or search for a long time on anything else.

pub mod dancing_links;
pub mod fewest_candidates;
pub mod propagation;
pub mod rescan;
pub mod seen_tables;
#[allow(unsafe_code)]
pub mod simd;

/// Every approach, from the first idea to the fastest. A row here gives an approach every test,
/// `kata compare` and `kata export`.
pub const ALL: &[Approach] = &[
    Approach {
        name: "rescan",
        solve_sudoku: rescan::solve_sudoku,
        source: include_str!("rescan.rs"),
    },
    Approach {
        name: "seen-tables",
        solve_sudoku: seen_tables::solve_sudoku,
        source: include_str!("seen_tables.rs"),
    },
    Approach {
        name: "fewest-candidates",
        solve_sudoku: fewest_candidates::solve_sudoku,
        source: include_str!("fewest_candidates.rs"),
    },
    Approach {
        name: "propagation",
        solve_sudoku: propagation::solve_sudoku,
        source: include_str!("propagation.rs"),
    },
    Approach {
        name: "dancing-links",
        solve_sudoku: dancing_links::solve_sudoku,
        source: include_str!("dancing_links.rs"),
    },
    Approach { name: "simd", solve_sudoku: simd::solve_sudoku, source: include_str!("simd.rs") },
];

/// One way to solve the problem.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Approach {
    /// Its file's name, with `-` for `_`.
    pub name: &'static str,
    /// Its function.
    pub solve_sudoku: fn(&mut Vec<Vec<char>>),
    /// Its file's text.
    pub source: &'static str,
}
