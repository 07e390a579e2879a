//! From a learner's file to LeetCode's text, and to the program that LeetCode would build of it.

pub mod blank;
pub mod code;
mod compile_error;
mod draft;
mod entry_point;
mod inventory;
mod lost_constant;
pub mod markers;
mod own_tests;
mod part;
pub mod reach;
mod settle;
mod solution;
pub mod splice;
pub mod syntax;
mod text;
pub mod too_new;

pub use compile_error::CompileError;
pub use settle::Built;
pub use solution::{Origin, Solution, UNWRITTEN};
pub use text::Paste;
