//! What a verdict means: the cause of a failure, its repair, a search's steps, and its pace. Every
//! sentence here is evidence from a run, and where the evidence is not enough there is none.

pub mod diagnosis;
pub mod experiments;
pub mod pace;
mod probe;
mod record;
pub mod repair;
pub mod report;
pub mod steps;
pub mod trace;
pub mod warning;
