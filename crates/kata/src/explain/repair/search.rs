//! The order of a search, and its bounds.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;

use super::batch::{Batch, Survivor};
use super::boards::Boards;
use super::catalogue;
use super::edit::Edit;
use super::found::Repair;
use crate::judge::{Failure, Judge, Judgement};
use crate::paste::{Paste, Solution};
use crate::problem::Case;

/// Batches are built in pairs, whatever the number of cores, so that the answer is the same.
const AT_ONCE: usize = 2;
const MOST_SWITCHED: usize = 8;
const MOST_ALONE: usize = 8;
/// The search stops after so much work, apart from building. A step is a call or a turn of a loop,
/// and the judge's work is counted as the steps that take as long.
const MOST_STEPS: u64 = 120_000_000;
const A_JUDGEMENT: u64 = 20_000_000;
const A_SLOW_JUDGEMENT: u64 = 60_000_000;
/// Edits this many lines apart, or fewer, are taken for two ways to mend one mistake.
const NEAR: usize = 3;

/// How many edits have been tried, and the most that will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub tried: usize,
    pub edits: usize,
}

pub fn run(
    judge: &Judge,
    solution: &Solution,
    own_cases: &[Case],
    failure: &Failure,
    is_wanted: &(dyn Fn(Progress) -> bool + Sync),
) -> Result<Option<Repair>> {
    let Ok(built) = solution.for_problem(failure.problem).compile(&judge.compiler)? else {
        return Ok(None);
    };
    let paste = &built.paste;
    let boards = Boards::new(&built.program, failure.problem.cases(), failure.case())?;
    // An edit could make a slow solver pass by luck, and would then point at a line that is right.
    if failure.fault.is_slowness() && !boards.show_a_fault {
        return Ok(None);
    }
    let (mut switched, mut alone) =
        Batch::all(catalogue::edits(&judge.compiler, paste)?, &paste.text);
    switched.truncate(MOST_SWITCHED);
    alone.truncate(MOST_ALONE);
    let (edits, tried) = (switched.iter().chain(&alone).map(Batch::len).sum(), AtomicUsize::new(0));
    let goes_on =
        &|more| is_wanted(Progress { tried: tried.fetch_add(more, Relaxed) + more, edits });

    let mut search = Search { judge, solution, own_cases, paste, goes_on, boards, steps: 0 };
    let mut pairs = switched.chunks(AT_ONCE);
    for pair in pairs.next().into_iter().chain(alone.chunks(AT_ONCE)).chain(pairs) {
        if search.may_go_on()
            && let Some(repair) = search.among(pair)?
        {
            return Ok(Some(repair));
        }
    }
    Ok(None)
}

struct Search<'a> {
    judge: &'a Judge,
    solution: &'a Solution,
    own_cases: &'a [Case],
    paste: &'a Paste,
    /// Reports that so many more edits were tried, and says whether the search is still wanted.
    goes_on: &'a (dyn Fn(usize) -> bool + Sync),
    boards: Boards,
    steps: u64,
}

impl Search<'_> {
    fn may_go_on(&self) -> bool {
        self.steps < MOST_STEPS && (self.goes_on)(0)
    }

    /// The likeliest of these edits that the judge accepts.
    fn among(&mut self, batches: &[Batch]) -> Result<Option<Repair>> {
        let (compiler, boards) = (&self.judge.compiler, &self.boards.quick);
        let screen = |batch: &Batch| batch.screen(compiler, self.paste, boards, self.goes_on);
        let screened = batches.par_iter().map(screen).collect::<Result<Vec<_>>>()?;
        let steps: u64 = screened.iter().map(|batch| batch.steps).sum();
        let mut survivors = Vec::from_iter(screened.into_iter().flat_map(|batch| batch.survivors));
        survivors.sort_by_key(|survivor| survivor.edit.rank());

        let text = &self.paste.text;
        while let Some((best, repair)) = self.take(&mut survivors, |_| true)? {
            let ties =
                |other: &Edit| other.ties(&best) && other.line(text).abs_diff(repair.line) > NEAR;
            let tie = self.take(&mut survivors, ties)?.map(|(_, repair)| repair);
            let mut accepted =
                self.accepted([repair].into_iter().chain(tie).collect())?.into_iter();
            if let Some(repair) = accepted.next() {
                let tied_line = accepted.next().map(|tie| tie.line);
                return Ok(Some(Repair { tied_line, ..repair }));
            }
        }
        // These count only now, since survivors that are already found deserve the judge.
        self.steps += steps;
        Ok(None)
    }

    /// Takes out the first survivor that will do, and that does not fail on the thorough boards.
    fn take(
        &mut self,
        survivors: &mut Vec<Survivor>,
        will_do: impl Fn(&Edit) -> bool,
    ) -> Result<Option<(Edit, Repair)>> {
        let source = &self.solution.source;
        while self.may_go_on()
            && let Some(index) = survivors.iter().position(|survivor| will_do(&survivor.edit))
        {
            let survivor = survivors.remove(index);
            if !survivor.fails(&self.boards.thorough, &mut self.steps)?
                && let Some(edit) = survivor.edit.carried(&self.paste.text, source)
            {
                return Ok(Some((survivor.edit, Repair::of(&edit, source))));
            }
        }
        Ok(None)
    }

    /// Judges the edited files, and keeps each board that one of them fails.
    fn accepted(&mut self, repairs: Vec<Repair>) -> Result<Vec<Repair>> {
        let edited = repairs.par_iter().map(|it| self.solution.with_source(it.source.clone()));
        let judge = |solution| self.judge.judge(&solution, self.own_cases);
        let judgements = edited.map(judge).collect::<Result<Vec<_>>>()?;
        let mut accepted = Vec::new();
        for (repair, judgement) in repairs.into_iter().zip(judgements) {
            match judgement {
                Judgement::Accepted(..) => accepted.push(repair),
                Judgement::Failed(_, failure) if failure.problem == self.paste.problem => {
                    let is_slow = failure.fault.is_slowness();
                    self.steps += if is_slow { A_SLOW_JUDGEMENT } else { A_JUDGEMENT };
                    self.boards.add(failure.case());
                }
                _ => self.steps += A_JUDGEMENT,
            }
        }
        Ok(accepted)
    }
}
