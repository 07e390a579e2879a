//! Which checks a failing solution passes, and which boards of the others it fails.

use anyhow::Result;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::survey::{Survey, quick_checks};
use crate::judge::Failure;
use crate::judge::retry::Repeats;
use crate::problem::{Answer, Case, Check};
use crate::run::driver::protocol::Fault;
use crate::run::program::Program;

/// A problem's checks, from the easiest up. It is empty if none was run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checklist(pub Vec<CheckResult>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckResult {
    pub check: Check,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Passed,
    Failed(Extent),
    /// A validator passed it, but gives the same answer to boards that need the other.
    SaysNothing {
        answer: bool,
    },
    /// Its time ran out before any board had failed.
    Unfinished,
    NotRun,
}

/// Which of a check's boards fail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extent {
    Exactly(Pattern),
    /// So many of the first `run` boards, which may not be all that the check has.
    Counted {
        failed: usize,
        run: usize,
        is_complete: bool,
    },
    /// The board with this number, from 1, gets no answer. Those after it were not run.
    NoAnswer {
        number: usize,
        boards: usize,
    },
}

impl Checklist {
    /// `cases` are all that the judge has, and it stopped at this failure among them.
    pub fn of(
        program: &Program,
        cases: &[Case],
        failure: &Failure,
        repeats: Repeats,
    ) -> Result<Checklist> {
        // Where boards affect each other, a count of them would say nothing about a skill.
        let is_surveyed =
            repeats == Repeats::Always && !matches!(failure.fault, Fault::Idle { .. });
        let mut open = if is_surveyed { quick_checks(cases) } else { Vec::new() };
        open.retain(|cases| match failure.fault.ran_on() {
            true => cases[0].check > failure.check,
            false => cases[0].check >= failure.check,
        });
        let surveys = open.into_par_iter().map(|cases| Survey::of(program, cases));
        let surveys = surveys.collect::<Result<Vec<_>>>()?;

        let sole_answer = sole_answer(&cases[..failure.index], &surveys);
        let result = |check| {
            let survey = surveys.iter().find(|survey| survey.cases[0].check == Some(check));
            let standing = match survey.map_or(Standing::NotRun, standing) {
                Standing::Failed(extent) => Standing::Failed(extent),
                _ if Some(check) == failure.check => Standing::Failed(stopped_at(failure, cases)),
                _ if Some(check) < failure.check => Standing::Passed,
                standing => standing,
            };
            let standing = match sole_answer {
                Some(answer) if standing == Standing::Passed && asks_only(check, answer, cases) => {
                    Standing::SaysNothing { answer }
                }
                _ => standing,
            };
            CheckResult { check, standing }
        };
        Ok(Checklist(failure.problem.spec().checks.map(result).into()))
    }

    pub fn first_failed(&self) -> Option<Check> {
        let failed = self.0.iter().find(|result| result.standing.passed() == Some(false));
        failed.map(|result| result.check)
    }

    pub fn standing(&self, check: Check) -> &Standing {
        let result = self.0.iter().find(|result| result.check == check);
        result.map_or(&Standing::NotRun, |result| &result.standing)
    }
}

impl Standing {
    /// `None` where the check gives no evidence either way.
    pub fn passed(&self) -> Option<bool> {
        match self {
            Standing::Passed => Some(true),
            Standing::Failed(_) => Some(false),
            Standing::SaysNothing { .. } | Standing::Unfinished | Standing::NotRun => None,
        }
    }
}

fn standing(survey: &Survey) -> Standing {
    let failed = Vec::from_iter(survey.run.misses().iter().map(|miss| miss.task));
    let (run, is_complete) = (survey.answered().len(), survey.is_complete());
    if !failed.is_empty() {
        // The mixed boards have so many givens that no one of them separates anything.
        let may_have_pattern = is_complete && survey.cases[0].check != Some(Check::Mixed);
        let pattern = may_have_pattern.then(|| Pattern::of(survey.cases, &failed)).flatten();
        let counted =
            Extent::Counted { failed: failed.len(), run: run.max(failed.len()), is_complete };
        Standing::Failed(pattern.map_or(counted, Extent::Exactly))
    } else if is_complete {
        Standing::Passed
    } else if survey.is_stuck() {
        Standing::Failed(Extent::NoAnswer { number: run + 1, boards: survey.cases.len() })
    } else {
        Standing::Unfinished
    }
}

/// What the judge's own run showed of the check in which it stopped.
fn stopped_at(failure: &Failure, cases: &[Case]) -> Extent {
    let in_check = |cases: &[Case]| cases.iter().filter(|case| case.check == failure.check).count();
    let (number, boards) = (in_check(&cases[..=failure.index]), in_check(cases));
    match failure.fault.ran_on() {
        true => Extent::NoAnswer { number, boards },
        false => Extent::Counted { failed: 1, run: number, is_complete: number == boards },
    }
}

/// The answer that a validator gave to every board of two equal givens, whether or not they clash.
/// It is known if all that need the other answer were seen to fail, and none had `passed`.
fn sole_answer(passed: &[Case], surveys: &[Survey]) -> Option<bool> {
    [true, false].into_iter().find(|answer| {
        let needs_the_other = |case: &&Case| {
            let givens = || Vec::from_iter(case.board.givens().map(|cell| case.board[cell]));
            case.expected == Answer::Valid(!answer)
                && case.check != Some(Check::Mixed)
                && matches!(givens()[..], [a, b] if a == b)
        };
        let (mut run, mut failed) = (passed.iter().filter(needs_the_other).count(), 0);
        for survey in surveys {
            let misses = survey.run.misses().into_iter().map(|miss| &survey.cases[miss.task]);
            failed += misses.filter(needs_the_other).count();
            run += survey.answered().iter().filter(needs_the_other).count();
        }
        run > 0 && failed >= run
    })
}

fn asks_only(check: Check, answer: bool, cases: &[Case]) -> bool {
    let mut own = cases.iter().filter(|case| case.check == Some(check));
    own.all(|case| case.expected == Answer::Valid(answer))
}
