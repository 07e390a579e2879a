//! Shows the attempts to an editor, and to `cargo check --all-targets`.
//!
//! Cargo takes this file for a benchmark, so `cargo test` and `cargo build` never compile it, and
//! `cargo fmt` is told to skip the attempts. A broken or deleted attempt breaks none of them.

#[rustfmt::skip]
#[path = "attempts/mod.rs"]
#[allow(dead_code, unsafe_code)]
mod attempts;
