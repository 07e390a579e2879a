//! Builds a group of edits as one program, and runs them on a few boards.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use super::edit::Edit;
use super::switches::{Arm, Switched, counters};
use crate::paste::Paste;
use crate::problem::Case;
use crate::run::compiler::{Compiler, Refusal};
use crate::run::driver::protocol::{Ending, Limits, MOST_SWITCHES, Outcome, Trial};
use crate::run::profile::Profile;
use crate::run::program::Program;

/// rustc takes about a second over arms of this many bytes, where each arm counts `ARM_COST` more.
const BATCH_SIZE: usize = 25_000;
const ARM_COST: usize = 30;
const _: () = assert!(BATCH_SIZE / ARM_COST < MOST_SWITCHES);
const MOST_BUILDS: usize = 7;
const MOST_STEPS: u64 = 60_000_000;
/// Starting a process takes as long as this many steps.
const PROCESS_STEPS: u64 = 150_000;
/// For an edit that hangs where no step is counted, and the steps that this is counted as.
const TIME_LIMIT: Duration = Duration::from_secs(2);
const TIME_LIMIT_STEPS: u64 = MOST_STEPS / 2;

/// Edits that one program can hold.
pub enum Batch {
    Switched(Vec<(Edit, Vec<Arm>)>),
    /// An edit that no switch can make.
    Alone(Edit),
}

impl Batch {
    /// Both kinds, each in the order of the edits.
    pub fn all(edits: Vec<Edit>, source: &str) -> (Vec<Batch>, Vec<Batch>) {
        let (mut switched, mut alone) = (Vec::new(), Vec::new());
        let (mut batch, mut known, mut size) = (Vec::new(), BTreeSet::new(), 0);
        for edit in edits {
            let Some(arms) = Arm::all(&edit, source) else {
                alone.push(Batch::Alone(edit));
                continue;
            };
            size += arms
                .iter()
                .filter(|&arm| known.insert(arm.clone()))
                .map(|arm| ARM_COST + arm.size())
                .sum::<usize>();
            batch.push((edit, arms));
            if size > BATCH_SIZE {
                switched.push(Batch::Switched(std::mem::take(&mut batch)));
                (known, size) = (BTreeSet::new(), 0);
            }
        }
        switched.push(Batch::Switched(batch));
        (switched, alone)
    }

    pub fn len(&self) -> usize {
        match self {
            Batch::Switched(edits) => edits.len(),
            Batch::Alone(_) => 1,
        }
    }

    /// The edits that compile and pass these boards. It gives up when `goes_on` says no.
    pub fn survivors(
        &self,
        compiler: &Compiler,
        paste: &Paste,
        boards: &[Case],
        goes_on: &dyn Fn(usize) -> bool,
    ) -> Result<Vec<Survivor>> {
        let (text, mut edits) = match self {
            Batch::Switched(edits) => (
                paste.text.clone(),
                Vec::from_iter(edits.iter().map(|(edit, arms)| (edit, &arms[..]))),
            ),
            Batch::Alone(edit) => (edit.apply(&paste.text), vec![(edit, &[][..])]),
        };
        let counters = counters(&text);
        for _ in 0..MOST_BUILDS {
            if edits.is_empty() || !goes_on(0) {
                break;
            }
            let switched =
                Switched::new(&text, &counters, edits.iter().flat_map(|&(_, arms)| arms));
            let built = paste.build(compiler, &switched.text, Profile::Trial)?;
            let errors = match built {
                Ok(program) => {
                    let candidate = |(edit, arms): (&Edit, _)| Survivor {
                        edit: edit.clone(),
                        program: program.clone(),
                        trial: switched.trial(arms),
                    };
                    return screen(
                        edits.into_iter().map(candidate).collect(),
                        &text,
                        boards,
                        goes_on,
                    );
                }
                Err(Refusal::Errors(errors)) => errors,
                Err(Refusal::Limit(_)) => break,
            };
            let (blamed, count) = (BTreeSet::from_iter(switched.blamed(&errors)), edits.len());
            if blamed.is_empty() {
                // The error is far from its cause. Keep the likelier half.
                edits.truncate(edits.len() / 2);
            }
            edits.retain(|(_, arms)| !arms.iter().any(|arm| blamed.contains(arm)));
            goes_on(count - edits.len());
        }
        Ok(Vec::new())
    }
}

/// An edit that has passed the boards so far, and the means to try it on more.
pub struct Survivor {
    pub edit: Edit,
    program: Program,
    trial: Trial,
}

impl Survivor {
    /// Running out of steps is no failure, since these boards may be hard.
    pub fn fails(&self, boards: &[Case]) -> Result<bool> {
        let outcomes = self.program.try_edits(
            std::slice::from_ref(&self.trial),
            boards,
            Limits::each(TIME_LIMIT),
        )?;
        Ok(outcomes[0].ending == Ending::Failed)
    }
}

fn screen(
    candidates: Vec<Survivor>,
    text: &str,
    boards: &[Case],
    goes_on: &dyn Fn(usize) -> bool,
) -> Result<Vec<Survivor>> {
    // What one edit leaves in a static would spoil the next, so then each has its own process.
    let has_static = text.lines().any(|line| {
        line.split("//").next().is_some_and(|code| code.replace("'static", "").contains("static "))
    });
    let trials = Vec::from_iter(candidates.iter().map(|candidate| candidate.trial.clone()));
    let (mut endings, mut steps) = (Vec::new(), 0);
    while endings.len() < trials.len() && steps < MOST_STEPS {
        let rest = &trials[endings.len()..];
        let rest = if has_static { &rest[..1] } else { rest };
        let outcomes = candidates[0].program.try_edits(rest, boards, Limits::each(TIME_LIMIT))?;
        let cost = |outcome: &Outcome| {
            if outcome.ending == Ending::TimedOut { TIME_LIMIT_STEPS } else { outcome.steps }
        };
        steps += PROCESS_STEPS + outcomes.iter().map(cost).sum::<u64>();
        endings.extend(outcomes.iter().map(|outcome| outcome.ending));
        if !goes_on(outcomes.len()) {
            break;
        }
    }
    let passed =
        candidates.into_iter().zip(endings).filter(|&(_, ending)| ending == Ending::Passed);
    Ok(passed.map(|(candidate, _)| candidate).collect())
}
