//! A solution's text, and what is made of it. It compiles and runs nothing.

pub(crate) mod blank;
pub(crate) mod code;
pub(crate) mod crates;
mod edit;
pub(crate) mod leftovers;
pub(crate) mod markers;
pub(crate) mod note;
pub(crate) mod own_tests;
pub(crate) mod paste;
pub(crate) mod probe;
pub(crate) mod solution;
pub(crate) mod syntax;
