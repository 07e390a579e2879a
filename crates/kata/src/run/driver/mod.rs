//! The driver: the program around a paste. It uses only `std`, and compiles on LeetCode's Rust.
//!
//! The judge carries these files as text, and has rustc build them into a library with
//! `--cfg kata_driver`. They are part of the judge too, so both ends share one protocol.

mod allocator;
pub mod cases;
mod end;
pub mod grid;
pub mod probe;
pub mod protocol;
mod system;
pub mod trial;
mod watchdog;
mod watched;
pub mod wire;
