//! Builds a group of edits as one program, and runs them on boards.

use std::collections::BTreeSet;
use std::mem;

use anyhow::Result;

use super::edit::Edit;
use super::switches::{Arm, Switched, Wrap};
use crate::paste::Paste;
use crate::problem::Case;
use crate::run::compiler::{Compiler, Refusal};
use crate::run::driver::protocol::{Choice, MOST_SWITCHES, TrialResult};
use crate::run::profile::Profile;
use crate::run::program::Program;

/// The bytes of a batch's arms, where each counts `BYTES_FOR_AN_ARM` more. rustc builds that in a second.
const MOST_BATCH_BYTES: usize = 25_000;
const BYTES_FOR_AN_ARM: usize = 30;
const _: () = assert!(MOST_BATCH_BYTES / BYTES_FOR_AN_ARM < MOST_SWITCHES / 2);
/// One build finds the errors in types, and another those in borrowing. After a few more, rustc is
/// giving them one at a time, so a bad edit takes all of its kind with it.
const USUAL_BUILDS: usize = 4;
const MOST_BUILDS: usize = 10;
/// The steps that the unedited solution may take on the easiest board.
const MOST_STEPS_UNEDITED: u64 = 500_000;

/// Edits that one program can hold.
pub struct Batch(pub Vec<SwitchedEdit>);

/// An edit, and the arms of switches that make it.
#[derive(Clone)]
pub struct SwitchedEdit {
    pub edit: Edit,
    arms: Vec<Arm>,
}

/// A program with switches, and those of the edits that are still in the running.
pub struct Trials {
    program: Program,
    pub edits: Vec<Trial>,
}

pub struct Trial {
    pub edit: Edit,
    choices: Vec<Choice>,
}

impl Batch {
    /// The edits that a switch can make, in their order.
    pub fn all(edits: &[Edit], source: &str) -> Vec<Batch> {
        let (mut batches, mut entries, mut known, mut size) = (vec![], vec![], BTreeSet::new(), 0);
        for edit in edits {
            let Some(arms) = Arm::all(edit, source) else { continue };
            for arm in arms.iter().filter(|&arm| known.insert(arm.clone())) {
                size += BYTES_FOR_AN_ARM + arm.text.split_whitespace().map(str::len).sum::<usize>();
            }
            entries.push(SwitchedEdit { edit: edit.clone(), arms });
            if size > MOST_BATCH_BYTES {
                batches.push(Batch(mem::take(&mut entries)));
                (known, size) = (BTreeSet::new(), 0);
            }
        }
        batches.push(Batch(entries));
        batches
    }

    /// Drops the edits that rustc refuses, until the others compile.
    pub fn build(
        &self,
        compiler: &Compiler,
        paste: &Paste,
        counters: &[Wrap],
        profile: Profile,
    ) -> Result<Option<Trials>> {
        let mut entries = Vec::from_iter(&self.0);
        for builds in 0..MOST_BUILDS {
            let arms = entries.iter().flat_map(|entry| &entry.arms).collect();
            let switched = Switched::new(&paste.text, counters, arms);
            let blamed = match paste.build(compiler, &switched.text, profile)? {
                Err(Refusal::Errors(errors)) => switched.blamed(&errors),
                Err(Refusal::Limit(_)) => break,
                Ok(program) => {
                    let trial = |SwitchedEdit { edit, arms }: &SwitchedEdit| {
                        let choices = arms.iter().map(|arm| switched.choice(arm)).collect();
                        Trial { edit: edit.clone(), choices }
                    };
                    let edits = entries.into_iter().map(trial).collect();
                    return Ok(Some(Trials { program, edits }));
                }
            };
            if blamed.is_empty() {
                // The error is far from its cause. Keep the likelier half.
                entries.truncate(entries.len() / 2);
            }
            let refused =
                entries.extract_if(.., |entry| entry.arms.iter().any(|arm| blamed.contains(arm)));
            let kinds = Vec::from_iter(refused.map(|entry| entry.edit.kind));
            entries.retain(|entry| builds < USUAL_BUILDS || !kinds.contains(&entry.edit.kind));
        }
        Ok(None)
    }
}

impl Trials {
    /// Runs each edit on the boards, and keeps those whose outcome `will_do`. `goes_on` is told of
    /// every outcome, and the edits after it says no are dropped.
    pub fn screen(
        &mut self,
        boards: &[Case],
        will_do: fn(&TrialResult) -> bool,
        mut goes_on: impl FnMut(&TrialResult) -> bool,
    ) -> Result<()> {
        // Dancing links, for one, has much to set up even on the easiest board.
        let start = &self.program.try_edits(&[Vec::new()], MOST_STEPS_UNEDITED, &boards[..1])?[0];
        let spare_steps = if start.ran_out { 0 } else { 2 * start.steps };
        let edits = Vec::from_iter(self.edits.iter().map(|trial| trial.choices.clone()));
        let (mut are_kept, mut is_wanted) = (Vec::new(), goes_on(start));
        while is_wanted && are_kept.len() < edits.len() {
            for outcome in self.program.try_edits(&edits[are_kept.len()..], spare_steps, boards)? {
                are_kept.push(is_wanted && will_do(&outcome));
                is_wanted = is_wanted && goes_on(&outcome);
            }
        }
        let mut are_kept = are_kept.into_iter();
        self.edits.retain(|_| are_kept.next() == Some(true));
        Ok(())
    }
}
