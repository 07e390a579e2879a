//! The verdict, and shrinking. It does not say why a solution fails.

pub mod built_in;
mod failure;
mod judgement;
mod limit;
pub mod own_tests;
pub mod retry;
mod verdict;

use std::hash::Hash;
use std::time::Duration;
use std::{cmp, thread};

use anyhow::{Context, Result};
pub use failure::Failure;
pub use judgement::{Judgement, Pass, Slowest};
pub use verdict::Verdict;

use crate::paste::{Built, Solution};
use crate::problem::{Case, Problem};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::Limits;

/// It is not a sandbox: a solution can do whatever its user can.
pub struct Judge {
    pub compiler: Compiler,
    /// Whether to add the boards that defeat a search in row order.
    pub hard: bool,
    /// The CPU time for each board, if the user chose it.
    pub time_limit: Option<Duration>,
}

impl Judge {
    pub fn new() -> Result<Judge> {
        Ok(Judge { compiler: Compiler::new()?, hard: false, time_limit: None })
    }

    pub fn limits(&self, problem: Problem) -> Result<Limits> {
        match self.time_limit {
            Some(limit) => Ok(Limits::each(limit)),
            None => limit::by_default(&self.compiler, problem),
        }
    }

    /// All that a verdict depends on, for remembering what follows from it.
    pub fn key(&self, solution: &Solution, own: &[Case]) -> impl Hash {
        let boards = Vec::from_iter(own.iter().map(|case| (Problem::of(case), case.board)));
        (self.compiler.edition(), self.hard, self.time_limit, boards, &solution.source)
    }

    /// The problem's cases in the order in which they run. The learner's `own` come first.
    pub fn cases(&self, problem: Problem, own: &[Case]) -> Result<Vec<Case>> {
        let own = own.iter().filter(|case| Problem::of(case) == problem);
        let hard = if self.hard { problem.hard_cases() } else { Vec::new() };
        Ok(own.chain(built_in::cases(&self.compiler, problem)?).cloned().chain(hard).collect())
    }

    /// Judges the solution for each problem whose function it has, until one fails.
    pub fn judge(&self, solution: &Solution, own: &[Case]) -> Result<Judgement> {
        let cases = |problem| self.cases(problem, own);
        let mut pass = match self.judge_on(solution, cases)? {
            Judgement::Accepted(pass) => pass,
            judgement => return Ok(judgement),
        };
        if let Some(also) = pass.also {
            let other = match self.judge_on(&solution.for_problem(also), cases)? {
                Judgement::Accepted(other) => other,
                judgement => return Ok(judgement),
            };
            pass.cases += other.cases;
            pass.slowest = cmp::max_by_key(pass.slowest, other.slowest, |slowest| slowest.time);
        }
        Ok(Judgement::Accepted(pass))
    }

    /// What was run of a solution that has been judged for this problem. It is in the cache.
    pub fn built(&self, solution: &Solution, problem: Problem) -> Result<Built> {
        let built = match solution.compile(&self.compiler)? {
            Ok(built) if built.paste.problem == problem => Ok(built),
            _ => solution.for_problem(problem).compile(&self.compiler)?,
        };
        built.ok().context("the solution no longer compiles")
    }

    /// Judges the solution on the cases that are given for its problem. There must be some.
    pub fn judge_on(
        &self,
        solution: &Solution,
        cases: impl Fn(Problem) -> Result<Vec<Case>> + Sync,
    ) -> Result<Judgement> {
        if solution.is_blank() {
            return Ok(Judgement::NotStarted);
        }
        let prepare = |problem| anyhow::Ok((cases(problem)?, self.limits(problem)?));
        self.compiler.cache.undisturbed(|| {
            // The cases are made while rustc runs.
            let (built, prepared) = thread::scope(|scope| {
                let preparing =
                    scope.spawn(|| solution.problem().map(|problem| (problem, prepare(problem))));
                (solution.compile(&self.compiler), preparing.join().expect("it does not panic"))
            });
            let built = match built? {
                Ok(built) => built,
                Err(error) => return Ok(Judgement::CompileError(error)),
            };
            let (cases, limits) = match prepared {
                Some((problem, prepared)) if problem == built.paste.problem => prepared?,
                _ => prepare(built.paste.problem)?,
            };
            run(&built, &cases, limits)
        })
    }
}

fn run(built: &Built, cases: &[Case], limits: Limits) -> Result<Judgement> {
    let run = built.program.check(cases, limits)?;
    let Some(fault) = run.fault else {
        let case = &cases[run.figures.slowest];
        let slowest = Slowest {
            name: case.name.into(),
            board: case.board,
            time: run.figures.slowest_time,
            limit: limits.for_board(case.needs_large_search()),
        };
        let (problem, also) = (built.paste.problem, built.paste.also);
        let pass = Pass { problem, also, cases: cases.len(), slowest, printed: run.printed };
        return Ok(Judgement::Accepted(pass));
    };
    let Case { name, check, board, .. } = cases[run.index];
    let failure = Failure {
        problem: built.paste.problem,
        name: name.into(),
        check,
        index: run.index,
        original: board,
        board,
        fault,
        printed: run.printed,
    };
    Ok(Judgement::Failed(Box::new(failure)))
}
