//! The cause of a failure. It says what the code did, and the repair says where to change it.

mod cause;
mod endless;
mod overflow;
mod pattern;
mod solver;
mod validator;
mod writes;

use anyhow::Result;
pub use cause::{Cause, Diagnosis};

use super::experiments::Experiments;
use crate::judge::Failure;
use crate::problem::Problem;

/// Every sentence is true of the failure's own board, unless it names another.
pub fn diagnose(experiments: &Experiments, failure: &Failure) -> Result<Option<Diagnosis>> {
    if let Some(diagnosis) = overflow::diagnose(experiments, failure)? {
        return Ok(Some(diagnosis));
    }
    match (failure.answer(), failure.problem) {
        (None, _) if failure.fault.ran_on() => endless::diagnose(experiments, failure),
        (None, _) => Ok(None),
        (Some(_), Problem::ValidSudoku) => validator::diagnose(experiments, failure).map(Some),
        (Some(_), Problem::SudokuSolver) => solver::diagnose(experiments, failure),
    }
}

/// The cause that a solver's writes alone show. It is quick enough to ask while shrinking.
pub fn cause_in_writes(experiments: &Experiments, failure: &Failure) -> Result<Option<Cause>> {
    Ok(writes::diagnose(experiments, failure)?.map(|diagnosis| diagnosis.cause))
}
