//! Builds a paste into a program, and runs it under limits. It gives no verdict.

pub(crate) mod compiler;
mod diagnostics;
mod libraries;
pub(crate) mod run;

// rustc builds the driver at run time. It is a module here only for rustfmt and clippy.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
