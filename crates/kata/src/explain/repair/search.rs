//! The order of a search, and its bounds.

use std::cell::LazyCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::catalogue::Catalogue;
use super::edit::{Edit, EditKind};
use super::switches::Wrap;
use super::{boards, brackets};
use crate::explain::experiments::Probed;
use crate::explain::never_true;
use crate::judge::{Failure, Judge, Judgement, built_in};
use crate::paste::{Built, Paste, Solution};
use crate::problem::Case;
use crate::run::driver::protocol::TrialResult;
use crate::run::profile::Profile;

/// Batches are built in pairs, whatever the number of cores, so that the answer is the same.
const BATCHES_AT_ONCE: usize = 2;
const MOST_BATCHES: usize = 8;
/// The edits that no switch can make get a build each, after the first pair of batches.
const MOST_BUILT_ALONE: usize = 6;
const MOST_STEPS_IN_A_BATCH: u64 = 20_000_000;
/// The search ends once the judge has turned down so many edits. A time-out counts as several.
const MOST_REFUSALS: usize = 12;
const REFUSALS_IN_A_TIME_OUT: usize = 4;
/// So does an accepted edit that is set aside, since it costs two builds.
const REFUSALS_IN_A_SETTING_ASIDE: usize = 4;
/// Edits this many lines apart, or fewer, are taken for two ways to mend one mistake.
const LINES_IN_ONE_MISTAKE: usize = 3;

/// An edit with which the judge has accepted the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub line: usize,
    /// Whether the edit adds a statement. Then `line` is the line that it follows.
    pub is_insertion: bool,
    pub kind: EditKind,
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

/// Says whether the user still waits for the search.
pub type OnProgress<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

struct Search<'a> {
    judge: &'a Judge,
    solution: &'a Solution,
    own_cases: &'a [Case],
    paste: Paste,
    /// The easy boards that an edit must pass before the judge sees it.
    boards: Vec<Case>,
    counters: Vec<Wrap>,
    is_wanted: OnProgress<'a>,
    edits_tried: AtomicUsize,
    edits_to_try: usize,
}

/// The edits that are tried together, before the judge sees those that survive.
enum Round<'a> {
    Switched(&'a [Batch]),
    Alone(&'a [Edit]),
}

/// The likeliest edit with which the judge accepts the solution.
pub fn run(
    judge: &Judge,
    solution: &Solution,
    own_cases: &[Case],
    failure: &Failure,
    is_wanted: OnProgress,
) -> Result<Option<Repair>> {
    let compiler = &judge.compiler;
    let Built { paste, program } = judge.built(solution, failure.problem)?;
    let cases = built_in::cases(compiler, failure.problem)?;
    let Some(boards) = boards::choose(&program, cases, &failure.case())? else { return Ok(None) };
    let Catalogue { edits, counters } = Catalogue::of(compiler, &paste)?;
    if edits.is_empty() {
        return Ok(None);
    }

    let (switched, mut alone): (Vec<Edit>, _) = edits.into_iter().partition(Edit::can_be_switched);
    let mut batches = Batch::all(&switched, &paste.text);
    batches.truncate(MOST_BATCHES);
    alone.truncate(MOST_BUILT_ALONE);
    let mut rounds = Vec::from_iter(batches.chunks(BATCHES_AT_ONCE).map(Round::Switched));
    rounds.insert(1, Round::Alone(&alone));

    let search = Search {
        judge,
        solution,
        own_cases,
        paste,
        boards,
        counters,
        is_wanted,
        edits_tried: AtomicUsize::new(0),
        edits_to_try: batches.iter().map(|batch| batch.0.len()).sum(),
    };
    search.best_accepted(&rounds)
}

impl Search<'_> {
    /// An accepted edit may only make up for the slip, and leave it in place. A condition that was
    /// never true, and still is not, is a sign of that. So such an edit is set aside, and counts only
    /// if no better one is found.
    fn best_accepted(&self, rounds: &[Round]) -> Result<Option<Repair>> {
        let (mut refusals, mut set_aside) = (0, None);
        let never_true = LazyCell::new(|| self.never_true_lines(self.solution).unwrap_or_default());
        for round in rounds {
            if refusals >= MOST_REFUSALS || !self.goes_on() {
                break;
            }
            let mut survivors = self.survivors(round)?;
            while !survivors.is_empty() && refusals < MOST_REFUSALS && self.goes_on() {
                if set_aside.is_some() {
                    survivors.sort_by_key(|edit| self.distance(edit, &never_true));
                }
                let rivals = self.take_likeliest(&mut survivors);
                let Some(repair) = self.judge_rivals(&rivals, &mut refusals)? else { continue };
                if never_true.is_empty() {
                    return Ok(Some(repair));
                }
                let left = self.never_true_lines(&self.solution.with_source(repair.source.clone()));
                if left.is_some_and(|left| left.len() < never_true.len()) {
                    // Its rival has not been looked at, and may leave the slip in place.
                    return Ok(Some(Repair { tied_line: None, ..repair }));
                }
                set_aside.get_or_insert(repair);
                refusals += REFUSALS_IN_A_SETTING_ASIDE;
            }
        }
        Ok(set_aside)
    }

    /// The lines whose whole condition no board makes true. `None` if that cannot be seen, as after
    /// an overflow.
    fn never_true_lines(&self, solution: &Solution) -> Option<Vec<usize>> {
        let (compiler, problem) = (&self.judge.compiler, self.paste.problem);
        let paste = self.judge.built(solution, problem).ok()?.paste;
        let cases = built_in::cases(compiler, problem).ok()?;
        let found = never_true::conditions(&Probed::new(compiler, &paste), cases, &[]).ok()??;
        let whole = found.iter().filter(|condition| condition.is_whole);
        Some(whole.map(|condition| condition.line).collect())
    }

    /// How far the edit is from the nearest of these lines.
    fn distance(&self, edit: &Edit, lines: &[usize]) -> Option<usize> {
        lines.iter().map(|line| line.abs_diff(edit.line(&self.paste.text))).min()
    }

    /// Reports the progress, and says whether the search is still wanted.
    fn goes_on(&self) -> bool {
        let tried = self.edits_tried.load(Relaxed);
        (self.is_wanted)(Progress { tried, edits: self.edits_to_try })
    }

    /// The round's edits that pass the easy boards, with the likeliest first.
    fn survivors(&self, round: &Round) -> Result<Vec<Edit>> {
        let found: Result<Vec<Vec<Edit>>> = match round {
            Round::Switched(pair) => pair.par_iter().map(|batch| self.try_batch(batch)).collect(),
            Round::Alone(edits) => edits.par_iter().map(|edit| self.try_alone(edit)).collect(),
        };
        let mut survivors = found?.concat();
        survivors.sort_by_key(Edit::rank);
        Ok(survivors)
    }

    fn try_batch(&self, batch: &Batch) -> Result<Vec<Edit>> {
        let built =
            batch.build(&self.judge.compiler, &self.paste, &self.counters, Profile::QUICKEST)?;
        let Some(mut trials) = built else { return Ok(Vec::new()) };
        // Should the steps run out, what goes untried is of the kinds that have the most edits.
        trials.edits.sort_by_key(|trial| {
            matches!(trial.edit.kind, EditKind::Name | EditKind::Value | EditKind::Formula)
        });
        let mut steps = 0;
        let is_within_bounds = |outcome: &TrialResult| {
            steps += outcome.steps;
            steps < MOST_STEPS_IN_A_BATCH && self.goes_on()
        };
        trials.screen(&self.boards, |outcome| outcome.passed, is_within_bounds)?;
        self.edits_tried.fetch_add(batch.0.len(), Relaxed);
        if !self.goes_on() {
            return Ok(Vec::new());
        }
        Ok(trials.edits.into_iter().map(|trial| trial.edit).collect())
    }

    fn try_alone(&self, edit: &Edit) -> Result<Vec<Edit>> {
        let text = brackets::all_kept(&edit.apply(&self.paste.text));
        Ok(match self.paste.build(&self.judge.compiler, &text, Profile::QUICKEST)? {
            Ok(program) if boards::passes(&program, &self.boards)? => vec![edit.clone()],
            _ => Vec::new(),
        })
    }

    /// Takes out the first edit, and one far from it that is as likely, if there is one.
    fn take_likeliest(&self, edits: &mut Vec<Edit>) -> Vec<Edit> {
        let (best, text) = (edits.remove(0), &self.paste.text);
        let tie = edits.iter().position(|other| {
            other.ties(&best) && other.line(text).abs_diff(best.line(text)) > LINES_IN_ONE_MISTAKE
        });
        [best].into_iter().chain(tie.map(|index| edits.remove(index))).collect()
    }

    /// Makes each edit in the learner's own file, and gives the first that the judge accepts.
    fn judge_rivals(&self, rivals: &[Edit], refusals: &mut usize) -> Result<Option<Repair>> {
        let source = &self.solution.source;
        let edits = rivals.iter().filter_map(|edit| edit.carried(&self.paste.text, source));
        let repairs = Vec::from_iter(edits.map(|edit| Repair::of(&edit, source)));
        let judge = |repair: &Repair| {
            self.judge.judge(&self.solution.with_source(repair.source.clone()), self.own_cases)
        };
        let judgements = repairs.par_iter().map(judge).collect::<Result<Vec<_>>>()?;

        let mut accepted = Vec::new();
        for (judgement, repair) in judgements.iter().zip(repairs) {
            match judgement {
                Judgement::Accepted(_) => accepted.push(repair),
                Judgement::Failed(failure) if failure.fault.is_slowness() => {
                    *refusals += REFUSALS_IN_A_TIME_OUT;
                }
                _ => *refusals += 1,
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
