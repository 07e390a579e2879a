//! One file for each approach. Each uses only `std`, and pastes into LeetCode alone.
//!
//! Learn [`seen_tables`] first. The approaches rely on what LeetCode promises, a 9 by 9 board with
//! exactly one solution, and may panic or search for a long time on anything else.

pub mod bitmasks;
pub mod fewest_candidates;
pub mod propagation;
pub mod rescan;
pub mod seen_tables;
#[allow(unsafe_code)]
pub mod simd;

/// Every approach, from the first idea to the fastest. The tests and `kata` read this list.
pub const ALL: &[Approach] = &[
    approach!("rescan", rescan),
    approach!("seen-tables", seen_tables),
    approach!("bitmasks", bitmasks),
    approach!("fewest-candidates", fewest_candidates),
    approach!("propagation", propagation),
    approach!("dancing-links", dancing_links),
    approach!("simd", simd),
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

/// A row of [`ALL`]. `module::Solution` is for a file in LeetCode's form.
macro_rules! approach {
    ($name:literal, $module:ident $(::$solution:ident)?) => {
        Approach {
            name: $name,
            solve_sudoku: $module $(::$solution)? ::solve_sudoku,
            source: include_str!(concat!(stringify!($module), ".rs")),
        }
    };
}
use approach;

// This file has a wrapper, so that `count_solutions` can be beside it without being in its paste.
#[path = "dancing_links.rs"]
mod dancing_links_file;

/// Solve it as an exact cover problem, with dancing links. The source of
/// [`solve_sudoku`](dancing_links::solve_sudoku) explains how.
pub mod dancing_links {
    pub use super::dancing_links_file::solve_sudoku;

    /// Counts the board's solutions with [`crate::count_solutions`], and stops at `limit`. Like the
    /// approaches, it reads only the first nine cells of the first nine rows.
    pub fn count_solutions(board: &Vec<Vec<char>>, limit: usize) -> usize {
        let board = board[..9].iter().map(|row| row[..9].to_vec()).collect();
        crate::count_solutions(&board, limit)
    }
}
