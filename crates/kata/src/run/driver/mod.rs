//! The driver: the program around a paste. It uses only `std`, and compiles on LeetCode's Rust.
//!
//! The judge carries these files as text, and has rustc build them into a library with
//! `--cfg kata_driver`. The first three modules are part of the judge too, so both ends share one
//! protocol. The judge's test build sees the others, so that clippy does.
#![allow(dead_code, reason = "each end uses its own half of the protocol")]

pub mod grid;
pub mod protocol;
pub mod wire;

#[cfg(any(test, kata_driver))]
mod allocator;
#[cfg(any(test, kata_driver))]
pub mod cases;
#[cfg(any(test, kata_driver))]
mod end;
#[cfg(any(test, kata_driver))]
pub mod probe;
#[cfg(any(test, kata_driver))]
mod system;
#[cfg(any(test, kata_driver))]
pub mod trial;
#[cfg(any(test, kata_driver))]
mod watchdog;
#[cfg(any(test, kata_driver))]
mod watched;
