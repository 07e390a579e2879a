//! Three crates set `doctest = false` to keep the daily `cargo test` short. Rustdoc finds the
//! examples in their documentation through these modules, and runs them as this crate's.
//! It runs the examples of `docs/rust.md` too.

#![cfg(doctest)]

#[path = "../../../../fixtures/src/lib.rs"]
mod fixtures;
#[path = "../../../sudoku-solver/src/lib.rs"]
mod solver;
#[path = "../../../valid-sudoku/src/lib.rs"]
mod validator;

// The files of the fixture crate import from `crate`, which is this one here.
use fixtures::*;

#[doc = include_str!("../../../../docs/rust.md")]
mod rust_page {}
