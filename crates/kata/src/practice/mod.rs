//! The learner's folder: `attempts/`, `cases/`, `submissions/` and `log.jsonl`.
//!
//! The log's events add up to [`Attempt`]s, each with its submissions. `pairing` finds the file
//! that each has now, and the result is the [`History`], which every command reads. [`Practice`]
//! is the way in, and makes every change.

mod attempt;
mod cases;
mod conflict;
mod copies;
mod event;
mod file;
mod fix;
mod folder;
mod git;
mod history;
mod lines;
mod log;
mod note;
mod pairing;
pub mod review;
mod submission;
mod template;
mod texts;
mod write;

pub use attempt::Attempt;
pub use cases::{Added, CaseFile};
pub use event::Topic;
pub use file::AttemptFile;
pub use fix::{Fix, LineChange};
pub use folder::Practice;
pub use history::{History, Minutes};
