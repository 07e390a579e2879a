//! The order of a search, and its bounds.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::catalogue::Catalogue;
use super::edit::{Edit, Kind};
use super::{boards, brackets};
use crate::judge::{Failure, Judge, Judgement, built_in};
use crate::paste::{Built, Paste, Solution};
use crate::problem::Case;
use crate::run::driver::protocol::Outcome;
use crate::run::profile::Profile;

/// Batches are built in pairs, whatever the number of cores, so that the answer is the same.
const AT_ONCE: usize = 2;
const MOST_BATCHES: usize = 8;
/// The edits that no switch can make get a build each, after the first pair of batches.
const MOST_ALONE: usize = 6;
/// The steps for a batch.
const MOST_STEPS: u64 = 20_000_000;
/// The search ends once the judge has turned down so many edits. A time-out counts as several.
const MOST_REFUSED: usize = 12;
const A_TIME_OUT: usize = 4;
/// Edits this many lines apart, or fewer, are taken for two ways to mend one mistake.
const NEAR: usize = 3;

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

pub struct Search<'a> {
    pub judge: &'a Judge,
    pub solution: &'a Solution,
    pub own_cases: &'a [Case],
    pub is_wanted: &'a (dyn Fn(Progress) -> bool + Sync),
}

/// The edits that are tried together, before the judge sees those that survive.
enum Round<'a> {
    Switched(&'a [Batch]),
    Alone(&'a [Edit]),
}

impl Search<'_> {
    pub fn run(&self, failure: &Failure) -> Result<Option<Repair>> {
        let (compiler, solution) =
            (&self.judge.compiler, self.solution.for_problem(failure.problem));
        let Ok(Built { paste, program }) = solution.compile(compiler)? else { return Ok(None) };
        let cases = built_in::cases(compiler, failure.problem)?;
        let Some(boards) = boards::choose(&program, cases, &failure.case())? else {
            return Ok(None);
        };
        let Catalogue { mut edits, counters } = Catalogue::of(compiler, &paste)?;
        if edits.is_empty() {
            return Ok(None);
        }
        let mut batches = Batch::all(&edits, &paste.text);
        batches.truncate(MOST_BATCHES);
        edits.retain(|edit| edit.changes.iter().any(|change| change.site.is_none()));
        edits.truncate(MOST_ALONE);
        let alone = edits;

        let (tried, edits) = (AtomicUsize::new(0), batches.iter().map(|it| it.0.len()).sum());
        let goes_on = |more| {
            (self.is_wanted)(Progress { tried: tried.fetch_add(more, Relaxed) + more, edits })
        };
        let survivors = |batch: &Batch| {
            let built = batch.build(compiler, &paste, &counters, Profile::QUICKEST)?;
            let Some(mut trials) = built else { return anyhow::Ok(Vec::new()) };
            // Should the steps run out, what goes untried is of the kinds that have the most edits.
            let is_plentiful = |kind| matches!(kind, Kind::Name | Kind::Value | Kind::Formula);
            trials.edits.sort_by_key(|trial| is_plentiful(trial.edit.kind));
            let mut steps = 0;
            let within_bounds = |outcome: &Outcome| {
                steps += outcome.steps;
                steps < MOST_STEPS && goes_on(0)
            };
            trials.screen(&boards, |outcome| outcome.passed, within_bounds)?;
            goes_on(batch.0.len());
            Ok(trials.edits.into_iter().map(|trial| trial.edit).collect())
        };

        let survivor = |edit: &Edit| {
            let text = brackets::all_kept(&edit.apply(&paste.text));
            let Ok(program) = paste.build(compiler, &text, Profile::QUICKEST)? else {
                return Ok(Vec::new());
            };
            Ok(Vec::from_iter(boards::passes(&program, &boards)?.then(|| edit.clone())))
        };

        let mut rounds = Vec::from_iter(batches.chunks(AT_ONCE).map(Round::Switched));
        rounds.insert(1, Round::Alone(&alone));
        let mut refused = 0;
        for round in rounds {
            if refused >= MOST_REFUSED || !goes_on(0) {
                break;
            }
            let found: Result<Vec<_>> = match round {
                Round::Switched(pair) => pair.par_iter().map(survivors).collect(),
                Round::Alone(edits) => edits.par_iter().map(survivor).collect(),
            };
            let mut edits = found?.concat();
            edits.sort_by_key(Edit::rank);
            while !edits.is_empty() && refused < MOST_REFUSED && goes_on(0) {
                if let Some(repair) = self.judge_first(&mut edits, &paste, &mut refused)? {
                    return Ok(Some(repair));
                }
            }
        }
        Ok(None)
    }

    /// Takes out the first edit, and one far from it that is as likely, and judges the two.
    fn judge_first(
        &self,
        edits: &mut Vec<Edit>,
        Paste { text, .. }: &Paste,
        refused: &mut usize,
    ) -> Result<Option<Repair>> {
        let best = edits.remove(0);
        let ties = |it: &Edit| it.ties(&best) && it.line(text).abs_diff(best.line(text)) > NEAR;
        let tie = edits.iter().position(ties).map(|index| edits.remove(index));
        let source = &self.solution.source;
        let both = [best].into_iter().chain(tie).filter_map(|edit| edit.carried(text, source));
        let repairs = Vec::from_iter(both.map(|edit| Repair::of(&edit, source)));
        let edited = repairs.par_iter().map(|it| self.solution.with_source(it.source.clone()));
        let judgements = edited.map(|it| self.judge.judge(&it, self.own_cases));
        let mut accepted = Vec::new();
        for (judgement, repair) in judgements.collect::<Result<Vec<_>>>()?.iter().zip(repairs) {
            match judgement {
                Judgement::Accepted(..) => accepted.push(repair),
                Judgement::Failed(_, it) if it.fault.is_slowness() => *refused += A_TIME_OUT,
                _ => *refused += 1,
            }
        }
        let tied_line = accepted.get(1).map(|tie| tie.line);
        Ok(accepted.into_iter().next().map(|repair| Repair { tied_line, ..repair }))
    }
}

impl Repair {
    fn of(edit: &Edit, source: &str) -> Repair {
        let (line, is_insertion) = (edit.line(source), edit.changes[0].is_insertion());
        let changed = edit.changes.iter().filter(|change| !change.is_insertion());
        let mut other_lines = Vec::from_iter(changed.map(|change| change.line(source)));
        other_lines.dedup();
        other_lines.retain(|&other| other != line);
        let source = brackets::fewest_kept(edit.apply(source));
        Repair { line, is_insertion, kind: edit.kind, source, other_lines, tied_line: None }
    }
}
