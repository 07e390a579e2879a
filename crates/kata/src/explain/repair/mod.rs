//! Finds the line of a mistake by experiment: it tries small edits until the judge accepts one.
//!
//! The `catalogue` lists the edits, with the likeliest first. A `batch` of them is built as one
//! program, with the help of `switches`, and is run on a few easy `boards`. The `search` gives the
//! few that survive to the judge. Its bounds are counts, so a file always gets the same answer.

pub mod batch;
pub mod boards;
pub mod brackets;
pub mod catalogue;
mod edit;
mod search;
mod switches;
mod words;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;

pub use self::edit::{Edit, EditKind};
pub use self::search::{Progress, Repair};
use crate::judge::{Failure, Judge};
use crate::paste::Solution;
use crate::problem::Case;

/// What an earlier search found.
pub fn remembered(judge: &Judge, solution: &Solution, own_cases: &[Case]) -> Option<Repair> {
    judge.compiler.cache.recall(("repair", judge.key(solution, own_cases))).flatten()
}

/// Searches, unless the result is remembered. `progress` is called often and from several threads.
/// If it breaks, the search ends with `None`, which is not remembered.
pub fn search(
    judge: &Judge,
    solution: &Solution,
    own_cases: &[Case],
    failure: &Failure,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Option<Repair>> {
    let (cache, key) = (&judge.compiler.cache, ("repair", judge.key(solution, own_cases)));
    if let Some(repair) = cache.recall(&key) {
        return Ok(repair);
    }
    let is_cancelled = AtomicBool::new(false);
    let is_wanted = |so_far| {
        is_cancelled.fetch_or(progress(so_far).is_break(), Relaxed);
        !is_cancelled.load(Relaxed)
    };
    let repair =
        cache.undisturbed(|| search::run(judge, solution, own_cases, failure, &is_wanted))?;
    if is_cancelled.into_inner() {
        return Ok(None);
    }
    cache.keep(&key, &repair)?;
    Ok(repair)
}
