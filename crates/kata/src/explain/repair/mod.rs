//! Finds the line of a mistake by experiment: it tries small edits until the judge accepts one.
//!
//! The [`catalogue`] lists the edits, with the likeliest first. A [`batch`] of them is built as one
//! program, with the help of [`switches`], and is run on a few [`boards`]. The judge then gets the
//! few that survive. Every bound is a count, so a file gets the same answer on every machine.

mod batch;
mod boards;
pub mod catalogue;
mod edit;
mod switches;

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::batch::{Batch, Survivor};
use self::boards::Boards;
pub use self::edit::{Edit, Kind};
use crate::judge::{Failure, Judge, Judgement};
use crate::paste::{Built, Paste, Solution};
use crate::problem::Case;
use crate::run::driver::protocol::Limits;

/// Batches are built in pairs, whatever the number of cores, so that the answer is the same.
const AT_ONCE: usize = 2;
const MOST_SWITCHED: usize = 10;
const MOST_ALONE: usize = 8;
const MOST_THOROUGH_TRIALS: usize = 60;
const MOST_JUDGEMENTS: usize = 6;
/// A verdict of too slow takes long to reach, so it counts as this many.
const SLOW_JUDGEMENT: usize = 3;
/// Edits this many lines apart, or fewer, are taken for two ways to mend one mistake.
const NEAR: usize = 3;
/// A solver that is right passes an easy board well within this time.
const PATIENCE: Duration = Duration::from_millis(300);

/// An edit with which the judge has accepted the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub line: usize,
    /// Whether the edit adds a statement. Then `line` is the line that it follows.
    pub is_insertion: bool,
    pub kind: Kind,
    /// The learner's whole file, with the edit made.
    pub source: String,
    /// The other lines that this edit changes, when the same slip was made more than once.
    pub other_lines: Vec<usize>,
    /// A line where a different edit, just as ordinary, was accepted too. Either alone is enough.
    pub tied_line: Option<usize>,
}

/// How many edits have been tried, and the most that will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub tried: usize,
    pub edits: usize,
}

/// What an earlier search found.
pub fn remembered(judge: &Judge, solution: &Solution, own_cases: &[Case]) -> Option<Repair> {
    judge.compiler.cache.recall(key(judge, solution, own_cases)).flatten()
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
    let (cache, key) = (&judge.compiler.cache, key(judge, solution, own_cases));
    if let Some(repair) = cache.recall(&key) {
        return Ok(repair);
    }
    let (tried, is_cancelled) = (AtomicUsize::new(0), AtomicBool::new(false));
    let repair = cache.undisturbed(|| {
        let Ok(Built { paste, program }) =
            solution.for_problem(failure.problem).compile(&judge.compiler)?
        else {
            return Ok(None);
        };
        let boards = Boards::new(failure.problem.cases(), failure.case());
        // An edit could make a slow solver pass by luck, and would then mislead.
        if failure.fault.is_slowness() {
            let mut easier = boards.quick.clone();
            easier.extend(Some(failure.case()).filter(|case| !case.needs_large_search()));
            if program.check(&easier, Limits::each(PATIENCE))?.fault.is_none() {
                return Ok(None);
            }
        }
        let edits = catalogue::edits(&judge.compiler, &paste)?;
        let (mut batches, mut alone) = Batch::all(edits, &paste.text);
        batches.truncate(MOST_SWITCHED);
        alone.truncate(MOST_ALONE);
        let later = batches.split_off(AT_ONCE.min(batches.len()));
        let groups = [batches, alone, later];

        let edits: usize = groups.iter().flatten().map(Batch::len).sum();
        let goes_on = |more: usize| {
            let tried = edits.min(tried.fetch_add(more, Relaxed) + more);
            is_cancelled.fetch_or(progress(Progress { tried, edits }).is_break(), Relaxed);
            !is_cancelled.load(Relaxed)
        };
        let mut search = Search {
            judge,
            solution,
            own_cases,
            paste: &paste,
            goes_on: &goes_on,
            boards,
            thorough_trials: 0,
            judgements: 0,
        };
        groups
            .iter()
            .flat_map(|group| group.chunks(AT_ONCE))
            .find_map(|pair| search.among(pair).transpose())
            .transpose()
    })?;
    if is_cancelled.into_inner() {
        return Ok(None);
    }
    cache.keep(&key, &repair)?;
    Ok(repair)
}

/// All that a search depends on. The version stands for the catalogue and the built-in cases.
fn key(judge: &Judge, solution: &Solution, own_cases: &[Case]) -> impl Hash {
    let own_boards =
        Vec::from_iter(own_cases.iter().map(|case| (case.board, case.expected.to_string())));
    let judge = (env!("CARGO_PKG_VERSION"), &judge.compiler.version, judge.hard, judge.time_limit);
    ("repair", judge, &solution.source, solution.problem(), own_boards)
}

struct Search<'a> {
    judge: &'a Judge,
    solution: &'a Solution,
    own_cases: &'a [Case],
    paste: &'a Paste,
    /// Reports that so many more edits were tried, and says whether the search is still wanted.
    goes_on: &'a (dyn Fn(usize) -> bool + Sync),
    boards: Boards,
    thorough_trials: usize,
    judgements: usize,
}

impl Search<'_> {
    fn may_go_on(&self) -> bool {
        self.judgements < MOST_JUDGEMENTS
            && self.thorough_trials < MOST_THOROUGH_TRIALS
            && (self.goes_on)(0)
    }

    /// The likeliest of these edits that the judge accepts.
    fn among(&mut self, batches: &[Batch]) -> Result<Option<Repair>> {
        if !self.may_go_on() {
            return Ok(None);
        }
        let screen = |batch: &Batch| {
            batch.survivors(&self.judge.compiler, self.paste, &self.boards.quick, self.goes_on)
        };
        let survivors = batches.par_iter().map(screen).collect::<Result<Vec<_>>>()?;
        let mut survivors = Vec::from_iter(survivors.into_iter().flatten());
        survivors.sort_by_key(|survivor| survivor.edit.rank());

        while let Some((best, repair)) = self.take(&mut survivors, |_| true)? {
            let line = best.line(&self.paste.text);
            let ties = |other: &Edit| {
                let is_as_ordinary =
                    (other.rarity, other.changes.len()) == (best.rarity, best.changes.len());
                is_as_ordinary && other.line(&self.paste.text).abs_diff(line) > NEAR
            };
            let tie = self.take(&mut survivors, ties)?.map(|(_, repair)| repair);
            let mut accepted =
                self.accepted([repair].into_iter().chain(tie).collect())?.into_iter();
            if let Some(repair) = accepted.next() {
                return Ok(Some(Repair {
                    tied_line: accepted.next().map(|tie| tie.line),
                    ..repair
                }));
            }
        }
        Ok(None)
    }

    /// Takes out the first survivor that is wanted and passes the thorough trial.
    fn take(
        &mut self,
        survivors: &mut Vec<Survivor>,
        is_wanted: impl Fn(&Edit) -> bool,
    ) -> Result<Option<(Edit, Repair)>> {
        while self.may_go_on()
            && let Some(index) = survivors.iter().position(|survivor| is_wanted(&survivor.edit))
        {
            let survivor = survivors.remove(index);
            self.thorough_trials += 1;
            if !survivor.fails(&self.boards.thorough)?
                && let Some(edit) = survivor.edit.carried(&self.paste.text, &self.solution.source)
            {
                return Ok(Some((survivor.edit, Repair::of(&edit, &self.solution.source))));
            }
        }
        Ok(None)
    }

    /// Judges the edited files, and keeps each board that one of them fails.
    fn accepted(&mut self, repairs: Vec<Repair>) -> Result<Vec<Repair>> {
        let judge = |repair: &Repair| {
            self.judge.judge(&self.solution.with_source(repair.source.clone()), self.own_cases)
        };
        let judgements = repairs.par_iter().map(judge).collect::<Result<Vec<_>>>()?;
        let mut accepted = Vec::new();
        for (repair, judgement) in repairs.into_iter().zip(judgements) {
            match judgement {
                Judgement::Accepted(..) => accepted.push(repair),
                Judgement::Failed(_, failure) if failure.problem == self.paste.problem => {
                    self.judgements += if failure.fault.is_slowness() { SLOW_JUDGEMENT } else { 1 };
                    self.boards.add(failure.case());
                }
                _ => self.judgements += 1,
            }
        }
        Ok(accepted)
    }
}

impl Repair {
    fn of(edit: &Edit, source: &str) -> Repair {
        let line = edit.line(source);
        let changed = edit.changes.iter().filter(|change| !change.is_insertion());
        let mut other_lines = Vec::from_iter(
            changed.map(|change| change.line(source)).filter(|&other| other != line),
        );
        other_lines.dedup();
        let is_insertion = edit.changes[0].is_insertion();
        Repair {
            line,
            is_insertion,
            kind: edit.kind,
            source: edit.apply(source),
            other_lines,
            tied_line: None,
        }
    }
}
