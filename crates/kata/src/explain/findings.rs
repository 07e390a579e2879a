//! All that further runs show about a failure.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::account::Account;
use super::checklist::Checklist;
use super::diagnosis::{Cause, Diagnosis, diagnose};
use super::experiments::{Experiments, Probed};
use super::never_true::{self, Condition};
use crate::judge::retry::{self, Repeats};
use crate::judge::{Failure, Judge};
use crate::paste::Built;
use crate::problem::Case;
use crate::run::driver::protocol::Fault;

/// A report names at most this many conditions that were never true.
const MOST_CONDITIONS: usize = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub repeats: Repeats,
    pub checklist: Checklist,
    pub account: Option<Account>,
    pub diagnosis: Option<Diagnosis>,
    pub never_true: Vec<Condition>,
}

impl Findings {
    /// It also shrinks the failure, and finds the line of its panic.
    pub fn of(
        judge: &Judge,
        built: &Built,
        failure: &mut Failure,
        own: &[Case],
    ) -> Result<Findings> {
        let (program, limits) = (&built.program, judge.limits(failure.problem)?);
        let cases = judge.cases(failure.problem, own)?;
        let repeats = retry::repeats(program, failure, &cases, limits)?;
        let checklist = Checklist::of(program, &cases, failure, repeats)?;
        let mut findings = Findings { repeats, checklist, ..Findings::default() };
        match repeats {
            Repeats::Always => {
                *failure = retry::shrink(program, failure.clone(), limits)?;
                let probed = Probed::new(&judge.compiler, &built.paste);
                let experiments = Experiments { probed: &probed, brief: retry::brief(limits) };
                findings.look_inside(&experiments, failure, &cases)?;
            }
            Repeats::OnlyAfterOthers => {
                let text = "This board passes alone and fails after others.\n\
                            So state has leaked between calls, as through a static or a thread_local.";
                findings.diagnosis = Some(Diagnosis::new(Cause::LeakedState, text));
            }
            Repeats::NotAlways => {}
        }
        retry::locate_panic(&judge.compiler, built, failure, limits)?;
        Ok(findings)
    }

    pub fn cause(&self) -> Option<Cause> {
        self.diagnosis.as_ref().map(|diagnosis| diagnosis.cause)
    }

    /// Adds what only the probe can see.
    fn look_inside(
        &mut self,
        experiments: &Experiments,
        failure: &Failure,
        cases: &[Case],
    ) -> Result<()> {
        self.account = Account::of(experiments, failure)?;
        self.diagnosis = diagnose(experiments, failure, &self.checklist, self.account.as_ref())?;
        // A solver that is only slow may be right, and then its conditions are harmless.
        let is_wrong =
            matches!(failure.fault, Fault::Wrong { .. }) || self.cause() == Some(Cause::Stuck);
        // One that writes to a file is spared thousands more boards.
        if is_wrong && experiments.probed.is_confined() {
            let failed = [cases[failure.index].clone(), failure.case()];
            self.never_true =
                never_true::conditions(experiments.probed, cases, &failed)?.unwrap_or_default();
            self.never_true.truncate(MOST_CONDITIONS);
        }
        Ok(())
    }
}
