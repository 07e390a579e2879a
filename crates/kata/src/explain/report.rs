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
use crate::judge::{Failure, Judge, Judgement, Verdict};
use crate::paste::{Paste, Solution};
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
    pub judgement: Judgement,
    /// It is empty, unless the judgement is a failure.
    pub findings: Findings,
    pub warnings: Vec<Warning>,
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
        let key = (judge.key(solution, own), solution.place(), solution.meant_for);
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
        let mut judgement = judgement?;
        match &mut judgement {
            Judgement::NotStarted | Judgement::CompileError(_) => {}
            Judgement::Accepted(pass) => {
                let paste = judge.built(solution, pass.problem)?.paste;
                warnings.extend(look_at(&paste));
                warnings.extend(Warning::of_version(&paste));
                problem = Some(pass.problem);
                pass.printed.clear();
            }
            Judgement::Failed(failure) => {
                let built = judge.built(solution, failure.problem)?;
                warnings.extend(Warning::of_version(&built.paste));
                warnings.extend(Warning::of_rustc(&built));
                // These runs only explain, so an error in one must not lose the verdict.
                findings = Findings::of(judge, &built, failure, own).unwrap_or_default();
                if findings.cause() != Some(Cause::Overflow) {
                    warnings.extend(look_at(&built.paste));
                }
                failure.printed = failure.printed.chars().take(MOST_PRINTED).collect();
            }
        }
        let (hard, time_limit) = (judge.hard, judge.time_limit);
        Ok(Report { problem, hard, time_limit, judgement, findings, warnings })
    }

    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Judgement::Failed(failure) = &self.judgement { Some(failure) } else { None }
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
