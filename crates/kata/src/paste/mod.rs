//! From a learner's file to LeetCode's text, and to the program that LeetCode would build of it.

pub mod blank;
pub mod code;
mod compile_error;
mod draft;
pub mod edit;
pub mod leftovers;
pub mod markers;
pub mod own_tests;
mod solution;
pub mod syntax;

pub use compile_error::CompileError;
pub use draft::Paste;
pub use solution::{Built, Origin, Solution};
