//! Builds a group of edits as one program, and runs them on a few boards.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{mem, slice};

use anyhow::Result;

use super::counters::Counters;
use super::edit::Edit;
use super::switches::{Arm, Switched};
use crate::paste::Paste;
use crate::problem::Case;
use crate::run::compiler::{Compiler, Refusal};
use crate::run::driver::protocol::{Ending, Limits, MOST_SWITCHES, Outcome, Trial};
use crate::run::profile::Profile;
use crate::run::program::Program;

/// The bytes of a batch's arms, where each counts `ARM_COST` more. rustc builds that in a second.
const BATCH_SIZE: usize = 25_000;
const ARM_COST: usize = 30;
const _: () = assert!(BATCH_SIZE / ARM_COST < MOST_SWITCHES);
/// One build finds the errors in types, and a second those in borrowing. More means that rustc is
/// giving them one at a time.
const USUAL_BUILDS: usize = 2;
const MOST_BUILDS: usize = 6;
const MOST_STEPS: u64 = 40_000_000;
const LONGEST_START: u64 = 500_000;
/// Starting a process takes as long as this many steps.
const A_PROCESS: u64 = 50_000;
/// What a step counts as, in a solution that has sets or maps.
const A_STEP_WITH_SETS: u64 = 8;
/// For an edit that hangs where no step is counted.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Edits that one program can hold.
pub struct Batch {
    /// The source, with the edit made if it is one that no switch can make.
    text: String,
    edits: Vec<(Edit, Vec<Arm>)>,
}

/// The edits that passed, and the work that it took to run them all.
#[derive(Default)]
pub struct Screened {
    pub survivors: Vec<Survivor>,
    pub steps: u64,
}

impl Batch {
    /// Those with switches, and those of one edit alone. Each list keeps the order of the edits.
    pub fn all(edits: Vec<Edit>, source: &str) -> (Vec<Batch>, Vec<Batch>) {
        let (mut switched, mut alone) = (Vec::new(), Vec::new());
        let (mut batch, mut known, mut size) = (Vec::new(), BTreeSet::new(), 0);
        for edit in edits {
            let Some(arms) = Arm::all(&edit, source) else {
                alone.push(Batch { text: edit.apply(source), edits: vec![(edit, Vec::new())] });
                continue;
            };
            for arm in arms.iter().filter(|&arm| known.insert(arm.clone())) {
                size += ARM_COST + arm.size();
            }
            batch.push((edit, arms));
            if size > BATCH_SIZE {
                switched.push(Batch { text: source.into(), edits: mem::take(&mut batch) });
                (known, size) = (BTreeSet::new(), 0);
            }
        }
        switched.push(Batch { text: source.into(), edits: batch });
        (switched, alone)
    }

    pub fn len(&self) -> usize {
        self.edits.len()
    }

    /// Drops the edits that do not compile, and runs the others. `goes_on` is told how many more
    /// are done with, and may stop it.
    pub fn screen(
        &self,
        compiler: &Compiler,
        paste: &Paste,
        boards: &[Case],
        goes_on: &dyn Fn(usize) -> bool,
    ) -> Result<Screened> {
        let (counters, mut edits) = (Counters::of(&self.text), Vec::from_iter(&self.edits));
        // Should the steps run out, what goes untried is of the kinds that have the most edits.
        edits.sort_by_key(|(edit, _)| (edit.rarity, edit.kind.is_plentiful()));
        for builds in 0..MOST_BUILDS {
            let switched =
                Switched::new(&self.text, &counters, edits.iter().flat_map(|(_, arms)| arms));
            let built = paste.build(compiler, &switched.text, Profile::Trial)?;
            let errors = match built {
                Ok(program) => {
                    let trials = edits.iter().map(|(edit, arms)| (edit, switched.trial(arms)));
                    return run(&program, trials.collect(), &counters, boards, goes_on);
                }
                Err(Refusal::Errors(errors)) => errors,
                Err(Refusal::Limit(_)) => break,
            };
            let (mut blamed, count) = (switched.blamed(&errors), edits.len());
            if builds >= USUAL_BUILDS {
                blamed.extend(switched.suspects(&self.text, &errors));
            }
            if blamed.is_empty() {
                // The error is far from its cause. Keep the likelier half.
                edits.truncate(count / 2);
            }
            edits.retain(|(_, arms)| !arms.iter().any(|arm| blamed.contains(arm)));
            if !goes_on(count - edits.len()) || edits.is_empty() {
                break;
            }
        }
        Ok(Screened::default())
    }
}

fn run(
    program: &Program,
    edits: Vec<(&Edit, Trial)>,
    counters: &Counters,
    boards: &[Case],
    goes_on: &dyn Fn(usize) -> bool,
) -> Result<Screened> {
    let Some(more_steps) = steps_to_start(program, boards)? else { return Ok(Screened::default()) };
    let trials = Vec::from_iter(edits.iter().map(|(_, it)| Trial { more_steps, ..it.clone() }));
    let a_step = if counters.has_sets { A_STEP_WITH_SETS } else { 1 };
    let (mut screened, mut done, mut more) = (Screened::default(), 0, 0);
    while goes_on(more) && done < trials.len() {
        // What one edit leaves in a static would spoil the next.
        let (next, a_start) = match counters.has_static {
            true => (&trials[done..=done], A_PROCESS),
            false => (&trials[done..], 0),
        };
        let mut outcomes = program.try_edits(next, boards, Limits::each(TIME_LIMIT))?;
        // A thread of the solution may crash it after its last trial.
        outcomes.truncate(next.len());
        for (index, outcome) in (done..).zip(&outcomes) {
            screened.steps += a_start + cost(outcome, a_step);
            if screened.steps >= MOST_STEPS {
                return Ok(screened);
            } else if outcome.ending == Ending::Passed {
                let (edit, trial) = (edits[index].0.clone(), trials[index].clone());
                screened.survivors.push(Survivor { edit, program: program.clone(), trial, a_step });
            }
        }
        (done, more) = (done + outcomes.len(), outcomes.len());
    }
    Ok(screened)
}

/// Room for what the unedited solution does even on the easiest board: dancing links, for one, has
/// much to set up. `None` if it hangs where no step is counted, as most of its edits then would.
fn steps_to_start(program: &Program, boards: &[Case]) -> Result<Option<u64>> {
    let unedited = Trial { more_steps: LONGEST_START, ..Trial::default() };
    let outcome = &program.try_edits(&[unedited], &boards[..1], Limits::each(TIME_LIMIT))?[0];
    Ok(match outcome.ending {
        Ending::Passed | Ending::Failed => Some(2 * outcome.steps),
        Ending::Stopped => Some(0),
        Ending::TimedOut => None,
    })
}

fn cost(outcome: &Outcome, a_step: u64) -> u64 {
    match outcome.ending {
        Ending::TimedOut => MOST_STEPS / 2,
        _ => outcome.steps * a_step,
    }
}

/// An edit that has passed the boards so far, and the means to try it on more.
pub struct Survivor {
    pub edit: Edit,
    program: Program,
    trial: Trial,
    a_step: u64,
}

impl Survivor {
    /// Running out of steps is no failure, since these boards may be hard. It adds its own steps.
    pub fn fails(&self, boards: &[Case], steps: &mut u64) -> Result<bool> {
        let trials = slice::from_ref(&self.trial);
        let outcome = &self.program.try_edits(trials, boards, Limits::each(TIME_LIMIT))?[0];
        *steps += A_PROCESS + cost(outcome, self.a_step).min(MOST_STEPS / 4);
        Ok(outcome.ending == Ending::Failed)
    }
}
