//! Your folder. `cargo kata start 37` adds a file to `attempts/`, and `cargo test` judges them all.
//!
//! Only an editor sees the attempts as modules. Cargo and `cargo fmt` never read them, so a broken
//! or deleted one cannot break anything else.

#[rustfmt::skip]
#[cfg(rust_analyzer)]
#[path = "../attempts/mod.rs"]
#[allow(dead_code)]
mod attempts;
