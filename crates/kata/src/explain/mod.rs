//! What a verdict means: what a failing solution can do and what it did, its repair, a search's
//! steps, and its pace. All of it is evidence from a run, and where the evidence is not enough
//! nothing is said.

pub mod account;
pub mod checklist;
pub mod diagnosis;
pub mod experiments;
pub mod findings;
pub mod never_true;
pub mod pace;
pub mod pattern;
mod probe;
mod record;
pub mod repair;
pub mod report;
pub mod steps;
mod survey;
pub mod trace;
pub mod warning;
