//! Three crates set `doctest = false` to keep the daily `cargo test` short. Rustdoc finds the
//! examples in their documentation through these modules, and runs them as this crate's.

#![cfg(doctest)]

#[path = "../../../../fixtures/src/lib.rs"]
mod fixtures;
#[path = "../../../sudoku-solver/src/lib.rs"]
mod solver;
#[path = "../../../valid-sudoku/src/lib.rs"]
mod validator;
