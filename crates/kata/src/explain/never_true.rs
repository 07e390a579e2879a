//! The conditions that no board made true, such as a `contains` on a set that is never filled.

use std::cmp::Reverse;

use anyhow::Result;
use rayon::prelude::*;

use super::experiments::Probed;
pub use super::probe::Condition;
use super::survey::{Survey, quick_checks};
use crate::problem::Case;

/// Tries the quick checks among the `cases`, and each of the `others`. It gives `None` if the
/// solution panics on any, since the code after a panic has had no chance.
/// There is one for a line at most, and the most often tested comes first.
pub fn conditions(
    probed: &Probed,
    cases: &[Case],
    others: &[Case],
) -> Result<Option<Vec<Condition>>> {
    let Some(program) = probed.build(true) else { return Ok(None) };
    let groups = Vec::from_iter(quick_checks(cases).into_iter().chain(others.chunks(1)));
    let surveys = groups.into_par_iter().map(|cases| Survey::of(program, cases));
    let surveys = surveys.collect::<Result<Vec<_>>>()?;
    let has_panicked = |survey: &Survey| survey.run.misses().iter().any(|miss| miss.is_panic);
    // A process that crashed has left no counts.
    if surveys.iter().any(|survey| has_panicked(survey) || survey.run.exit.is_some()) {
        return Ok(None);
    }

    let tallies = Vec::from_iter(surveys.iter().flat_map(|survey| &survey.run.record.conditions));
    let mut found = Vec::new();
    for (number, condition) in probed.conditions().iter().enumerate() {
        let own = || tallies.iter().filter(|tally| tally.condition == number);
        let tested: u64 = own().map(|tally| tally.tested).sum();
        if tested > 0 && own().all(|tally| tally.held == 0) {
            found.push((tested, condition));
        }
    }
    // One side of an `||` is often a harmless precaution, so a whole condition tells more.
    if found.iter().any(|(_, condition)| condition.is_whole) {
        found.retain(|(_, condition)| condition.is_whole);
    }
    found.dedup_by_key(|(_, condition)| condition.line);
    found.sort_by_key(|&(tested, _)| Reverse(tested));
    Ok(Some(found.into_iter().map(|(_, condition)| condition.clone()).collect()))
}
