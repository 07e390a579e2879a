//! The tool behind `kata`, and behind the tests that judge your attempts.
//!
//! A solution takes one way through: file, paste, build, run, verdict, explanation, report. Its
//! Rust items serve only this workspace, and any release may change them.
#![allow(missing_docs)]

// The layers. Each imports only from those before it, and a test checks that.
pub mod figures;
pub mod text;

pub mod problem;

pub mod run;

pub mod paste;

pub mod judge;

pub mod explain;

pub mod compare;

pub mod practice;

pub mod commands;
