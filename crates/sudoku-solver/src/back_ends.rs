//! Lets the tests and the benchmark reach every back end of `simd`, not only the fastest. It is not
//! a stable interface.

use super::approaches::simd;

/// The `simd` approach, compiled for one set of instructions.
#[derive(Clone, Copy)]
pub struct BackEnd {
    /// `AVX-512`, `AVX2` or `portable`.
    pub name: &'static str,
    code: simd::BackEnd,
}

/// What a search found, and what that took.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many solutions it found.
    pub solutions: usize,
    /// How many guesses it made.
    pub guesses: usize,
}

/// The back ends that this build and this CPU have, fastest first.
pub fn available() -> Vec<BackEnd> {
    // A CPU that has one back end has all the slower ones, so the names count from the slowest.
    let names = ["portable", "AVX2", "AVX-512"][..simd::BackEnd::available().count()].iter().rev();
    simd::BackEnd::available().zip(names).map(|(code, name)| BackEnd { name, code }).collect()
}

impl BackEnd {
    /// Fills the board in place, or returns false and leaves it unchanged.
    pub fn solve(self, board: &mut [Vec<char>]) -> bool {
        self.code.solve(board)
    }

    /// Searches until it has found `limit` solutions, or all that there are.
    pub fn search(self, board: &[Vec<char>], limit: usize) -> Tally {
        let search = self.code.search(board, limit);
        Tally { solutions: search.solutions, guesses: search.guesses }
    }
}
