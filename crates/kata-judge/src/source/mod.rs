//! A solution's text, and what is made of it. It compiles and runs nothing.

pub(crate) mod blank;
pub(crate) mod code;
pub(crate) mod crates;
mod edit;
mod entry;
mod insertions;
pub(crate) mod leftovers;
mod links;
pub(crate) mod markers;
mod mentions;
pub(crate) mod note;
mod outline;
pub(crate) mod own_tests;
pub(crate) mod paste;
pub(crate) mod probe;
mod resolve;
pub(crate) mod solution;
mod strip;
pub(crate) mod syntax;
