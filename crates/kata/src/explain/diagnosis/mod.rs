//! The cause of a failure, where a run shows it directly.

mod cause;
mod endless;
mod overflow;
mod solver;
mod writes;

use anyhow::Result;
pub use cause::{Cause, Diagnosis};

use super::account::Account;
use super::checklist::Checklist;
use super::experiments::Experiments;
use crate::judge::Failure;
use crate::problem::Answer;

/// Every sentence is true of the failure's own board, unless it names others.
pub fn diagnose(
    experiments: &Experiments,
    failure: &Failure,
    checklist: &Checklist,
    account: Option<&Account>,
) -> Result<Option<Diagnosis>> {
    if let Some(diagnosis) = overflow::diagnose(experiments, failure)? {
        return Ok(Some(diagnosis));
    }
    Ok(match failure.answer() {
        None if failure.fault.ran_on() => endless::diagnose(experiments, failure, checklist)?,
        None => None,
        Some(Answer::Valid(true)) => Some(Diagnosis::new(Cause::MissedClash, "It misses a clash.")),
        Some(Answer::Valid(false)) => {
            Some(Diagnosis::new(Cause::FalseClash, "It rejects a valid board."))
        }
        Some(Answer::Rows(rows)) => writes::diagnose(experiments, failure)?
            .or_else(|| solver::diagnose(&failure.board, &rows, checklist, account)),
    })
}
