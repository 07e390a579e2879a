//! A verdict with its explanation. It is plain data, so that it can be remembered.

use std::hash::Hash;
use std::time::Duration;
use std::{path, thread};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::diagnosis::{Cause, Diagnosis, cause_in_writes, diagnose};
use super::experiments::{Experiments, Probed};
use super::warning::Warning;
use crate::judge::retry::{self, Repeats};
use crate::judge::{Failure, Judge, Judgement, Pass, Verdict};
use crate::paste::{Built, CompileError, Paste, Solution};
use crate::problem::{Case, Problem};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::Limits;

/// A report keeps this many characters of what was printed.
const MOST_PRINTED: usize = 4000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The first problem that it was judged for.
    pub problem: Option<Problem>,
    /// The judge's settings.
    pub hard: bool,
    pub time_limit: Option<Duration>,
    pub outcome: Outcome,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    NotStarted,
    CompileError(CompileError),
    Failed { failure: Box<Failure>, repeats: Repeats, diagnosis: Option<Diagnosis> },
    Accepted { pass: Pass },
}

impl Report {
    /// Judges the solution, with the learner's `own` cases first, and explains the verdict.
    pub fn of(judge: &Judge, solution: &Solution, own: &[Case]) -> Result<Report> {
        let report = judge.compiler.cache.undisturbed(|| Report::make(judge, solution, own))?;
        if let Some(failure) = report.failure() {
            // The verdict matters more than the default board of a later command.
            let _ = judge.compiler.cache.keep(name_of_failure(solution), failure);
        }
        Ok(report)
    }

    /// [`Report::of`], unless nothing that the verdict depends on has changed. That keeps
    /// `cargo test` quick as the attempts pile up.
    pub fn unless_known(judge: &Judge, solution: &Solution, own: &[Case]) -> Result<Report> {
        let boards = Vec::from_iter(own.iter().map(|case| (Problem::of(case), case.board)));
        let settings = (judge.compiler.edition(), judge.hard, judge.time_limit);
        let key = (settings, boards, &solution.source, solution.place(), solution.meant_for);
        if let Some(report) = judge.compiler.cache.recall(&key) {
            return Ok(report);
        }
        let report = Report::of(judge, solution, own)?;
        if !matches!(report.outcome, Outcome::Failed { repeats: Repeats::NotAlways, .. }) {
            judge.compiler.cache.keep(&key, &report)?;
        }
        Ok(report)
    }

    fn make(judge: &Judge, solution: &Solution, own: &[Case]) -> Result<Report> {
        // The probed build is made and tried on another core, so that it adds little to the wait.
        let (compiler, draft) = (&judge.compiler, solution.draft().ok());
        let (judgement, look) = thread::scope(|scope| {
            let started = draft.as_ref().filter(|_| !solution.is_blank());
            let looking =
                scope.spawn(move || started.map(|draft| overflow_warning(compiler, draft)));
            (judge.judge(solution, own), looking.join().expect("looking does not panic"))
        });
        let look_at = |paste: &Paste| match look {
            Some(look) if draft.as_ref() == Some(paste) => look,
            _ => overflow_warning(compiler, paste),
        };

        let mut problem = draft.as_ref().map(|draft| draft.problem).or(solution.meant_for);
        let mut warnings = Vec::new();
        let outcome = match judgement? {
            Judgement::NotStarted => Outcome::NotStarted,
            Judgement::CompileError(error) => Outcome::CompileError(error),
            Judgement::Accepted(built, pass) => {
                let overflow = look_at(&built.paste)?;
                (problem, warnings) = (Some(built.paste.problem), overflow.into_iter().collect());
                warnings.extend(Warning::of_version(&built.paste));
                Outcome::Accepted { pass: Pass { printed: String::new(), ..pass } }
            }
            Judgement::Failed(built, failure) => {
                warnings.extend(Warning::of_version(&built.paste));
                warnings.extend(Warning::of_rustc(&built));
                let outcome = investigate(judge, &built, failure, own)?;
                if outcome.cause() != Some(Cause::Overflow) {
                    warnings.extend(look_at(&built.paste)?);
                }
                outcome
            }
        };
        Ok(Report { problem, hard: judge.hard, time_limit: judge.time_limit, outcome, warnings })
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::NotStarted => Verdict::NotStarted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed { failure, .. } => Verdict::from(&failure.fault),
            Outcome::Accepted { .. } => Verdict::Accepted,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed { failure, .. } = &self.outcome { Some(failure) } else { None }
    }
}

impl Outcome {
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Outcome::Failed { diagnosis, .. } = self { diagnosis.as_ref() } else { None }
    }

    pub fn cause(&self) -> Option<Cause> {
        self.diagnosis().map(|diagnosis| diagnosis.cause)
    }
}

/// This can be found out before the verdict is known.
fn overflow_warning(compiler: &Compiler, paste: &Paste) -> Result<Option<Warning>> {
    let probed = Probed::new(compiler, paste);
    // rustc starts now, and does not wait for the cases to be made.
    probed.build(true);
    Warning::of_overflow(&probed)
}

/// Sees whether the failure repeats, shrinks it, and finds its cause on the board that is left.
fn investigate(judge: &Judge, built: &Built, original: Failure, own: &[Case]) -> Result<Outcome> {
    let (program, limits) = (&built.program, judge.limits(original.problem)?);
    let probed = Probed::new(&judge.compiler, &built.paste);
    let experiments = Experiments { program, probed: &probed, brief: retry::brief(limits) };
    let repeats = retry::repeats(program, &original, &judge.cases(original.problem, own)?, limits)?;
    let (mut failure, diagnosis) = match repeats {
        Repeats::Always => shrink_and_diagnose(&experiments, original, limits)?,
        Repeats::OnlyAfterOthers => {
            let text = "This board passes alone and fails after others.\n\
                        So state has leaked between calls, as through a static or a thread_local.";
            (original, Some(Diagnosis::new(Cause::LeakedState, text)))
        }
        Repeats::NotAlways => (original, None),
    };
    retry::locate_panic(&judge.compiler, built, &mut failure, limits)?;
    failure.printed = failure.printed.chars().take(MOST_PRINTED).collect();
    Ok(Outcome::Failed { failure: Box::new(failure), repeats, diagnosis })
}

/// The simplest board may be too simple to show the slip that the original does. It is then shrunk
/// again, only as far as it still shows that one.
fn shrink_and_diagnose(
    experiments: &Experiments,
    original: Failure,
    limits: Limits,
) -> Result<(Failure, Option<Diagnosis>)> {
    let simplest = retry::shrink(experiments.program, original.clone(), limits, |_| Ok(true))?;
    let diagnosis = diagnose(experiments, &simplest)?;
    let found = diagnosis.as_ref().map(|diagnosis| diagnosis.cause);
    let slip = cause_in_writes(experiments, &original)?;
    if slip.is_none() || slip == found || found == Some(Cause::Overflow) {
        return Ok((simplest, diagnosis));
    }
    let shows_it = |failure: &Failure| Ok(cause_in_writes(experiments, failure)? == slip);
    let simpler = retry::shrink(experiments.program, original, limits, shows_it)?;
    let diagnosis = diagnose(experiments, &simpler)?;
    Ok((simpler, diagnosis))
}

/// How a solution of this name last failed, though it may have been edited since.
pub fn last_failure(judge: &Judge, solution: &Solution) -> Option<Failure> {
    let failure: Failure = judge.compiler.cache.recall(name_of_failure(solution))?;
    solution.problems().contains(&failure.problem).then_some(failure)
}

fn name_of_failure(solution: &Solution) -> impl Hash {
    let file = solution.path().and_then(|file| file.canonicalize().ok());
    ("last failure", file.or_else(|| path::absolute(solution.id()).ok()))
}
