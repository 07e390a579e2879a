//! Builds Rust text into a program, and runs it under limits. It gives no verdict.

pub mod cache;
pub mod compiler;
pub mod driver;
mod fault;
pub mod libraries;
pub mod process;
pub mod profile;
pub mod program;
