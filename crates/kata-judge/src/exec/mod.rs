//! Builds a paste into a program, and runs it under limits. It gives no verdict.

pub(crate) mod compiler;
pub(crate) mod diagnostics;
pub(crate) mod driver;
mod libraries;
pub(crate) mod own_tests;
pub(crate) mod profile;
pub(crate) mod program;
