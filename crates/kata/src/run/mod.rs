//! Builds Rust text into a program, and runs it under limits. It gives no verdict.

pub mod cache;
pub mod compiler;
pub mod crates;
pub mod driver;
mod fault;
mod libraries;
pub mod own_tests;
pub mod process;
pub mod profile;
pub mod program;
