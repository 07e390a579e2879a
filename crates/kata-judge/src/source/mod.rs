//! A solution's text, and what is made of it. It compiles and runs nothing.

pub(crate) mod blank;
pub(crate) mod crates;
mod entry;
pub(crate) mod paste;
pub(crate) mod solution;
mod strip;
pub(crate) mod syntax;
