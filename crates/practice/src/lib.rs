//! Your folder. `cargo kata start 37` adds a file to `attempts/`, and `cargo test -p practice`
//! judges them all.
//!
//! Only an editor and rustfmt see the attempts as modules. Cargo never compiles them, so a broken
//! one cannot break anything else.

#[cfg(rust_analyzer)]
#[path = "../attempts/mod.rs"]
#[allow(dead_code)]
mod attempts;
