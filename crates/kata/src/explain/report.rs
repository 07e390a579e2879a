//! A verdict with its explanation. It is plain data, so that it can be remembered.

use std::hash::Hash;
use std::time::Duration;
use std::{path, thread};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::diagnosis::Cause;
use super::experiments::Probed;
use super::findings::Findings;
use super::warning::Warning;
use crate::judge::retry::Repeats;
use crate::judge::{Failure, Judge, Judgement, Pass, Verdict};
use crate::paste::{CompileError, Paste, Solution};
use crate::problem::{Case, Problem};
use crate::run::compiler::Compiler;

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
    /// It is empty, unless the outcome is a failure.
    pub findings: Findings,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    NotStarted,
    CompileError(CompileError),
    Failed(Box<Failure>),
    Accepted(Pass),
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
        if report.findings.repeats != Repeats::NotAlways {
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
        let (mut findings, mut warnings) = (Findings::default(), Vec::new());
        let outcome = match judgement? {
            Judgement::NotStarted => Outcome::NotStarted,
            Judgement::CompileError(error) => Outcome::CompileError(error),
            Judgement::Accepted(built, pass) => {
                let overflow = look_at(&built.paste);
                (problem, warnings) = (Some(built.paste.problem), overflow.into_iter().collect());
                warnings.extend(Warning::of_version(&built.paste));
                Outcome::Accepted(Pass { printed: String::new(), ..pass })
            }
            Judgement::Failed(built, mut failure) => {
                warnings.extend(Warning::of_version(&built.paste));
                warnings.extend(Warning::of_rustc(&built));
                // These runs only explain, so an error in one must not lose the verdict.
                findings = Findings::of(judge, &built, &mut failure, own).unwrap_or_default();
                if findings.cause() != Some(Cause::Overflow) {
                    warnings.extend(look_at(&built.paste));
                }
                failure.printed = failure.printed.chars().take(MOST_PRINTED).collect();
                Outcome::Failed(Box::new(failure))
            }
        };
        Ok(Report {
            problem,
            hard: judge.hard,
            time_limit: judge.time_limit,
            outcome,
            findings,
            warnings,
        })
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::NotStarted => Verdict::NotStarted,
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Failed(failure) => Verdict::from(&failure.fault),
            Outcome::Accepted(_) => Verdict::Accepted,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }
}

/// This can be found out before the verdict is known.
fn overflow_warning(compiler: &Compiler, paste: &Paste) -> Option<Warning> {
    let probed = Probed::new(compiler, paste);
    // rustc starts now, and does not wait for the cases to be made.
    probed.build(true);
    Warning::of_overflow(&probed).unwrap_or(None)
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
