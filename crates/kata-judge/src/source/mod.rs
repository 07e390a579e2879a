//! A solution's text, and what is made of it. It compiles and runs nothing.

pub(crate) mod blank;
pub(crate) mod crates;
mod edit;
mod entry;
mod links;
mod markers;
mod mentions;
mod outline;
pub(crate) mod paste;
mod resolve;
pub(crate) mod solution;
mod strip;
pub(crate) mod syntax;
