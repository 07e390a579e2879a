//! A solution's search on one board, step by step.

use anyhow::{Result, ensure};
use sudoku_board::Board;

use super::account::Account;
use super::checklist::Checklist;
use super::diagnosis::{Diagnosis, diagnose};
use super::experiments::{Experiments, Probed};
use super::steps::{Step, replay};
use crate::judge::{Judge, Judgement, Verdict, retry};
use crate::paste::Solution;
use crate::problem::{Problem, Status};

/// What the probe saw of one solution on one board.
pub struct Trace {
    pub solution: Solution,
    /// The verdict on this board alone.
    pub verdict: Verdict,
    /// Why the steps are not its search, in a sentence. `None` if they are.
    pub why_hidden: Option<&'static str>,
    /// The first steps.
    pub steps: Vec<Step>,
    /// How many steps were seen, kept or not.
    pub total_steps: u64,
    /// How many guesses were seen, if they can be counted.
    pub guesses: Option<u64>,
    /// Whether the search went on past the last of `steps`.
    pub truncated: bool,
    /// Why it fails on this board.
    pub diagnosis: Option<Diagnosis>,
    /// The line of its repair, if one is known.
    pub mistaken_line: Option<usize>,
}

impl Trace {
    /// Follows a solution to problem 37.
    pub fn of(judge: &Judge, solution: &Solution, board: Board) -> Result<Trace> {
        let problem = Problem::SudokuSolver;
        let cases = [problem.case("this board", board).map_err(Status::unfair)?];
        let judgement = judge.judge_on(&solution.for_problem(problem), |found| {
            ensure!(found == problem, "{} does not solve problem {problem}", solution.id());
            Ok(cases.to_vec())
        })?;
        let mut trace = Trace {
            solution: solution.clone(),
            verdict: judgement.verdict(),
            why_hidden: Some("It does not compile, so there is nothing to watch."),
            steps: Vec::new(),
            total_steps: 0,
            guesses: None,
            truncated: false,
            diagnosis: None,
            mistaken_line: None,
        };
        if matches!(judgement, Judgement::NotStarted | Judgement::CompileError(_)) {
            return Ok(trace);
        }
        let built = judge.built(solution, problem)?;
        let (probed, limits) = (Probed::new(&judge.compiler, &built.paste), judge.limits(problem)?);
        if let Judgement::Failed(failure) = &judgement {
            let experiments = Experiments { probed: &probed, brief: retry::brief(limits) };
            let account = Account::of(&experiments, failure)?;
            trace.diagnosis =
                diagnose(&experiments, failure, &Checklist::default(), account.as_ref())?;
        }
        // A search that never ends has filled the record long before its time is up.
        let is_endless = trace.verdict == Verdict::TimeLimitExceeded;
        let Some(run) =
            probed.watch(&cases, if is_endless { retry::brief(limits) } else { limits })?
        else {
            trace.why_hidden =
                Some("It does not compile with the probe in it, so it cannot be watched.");
            return Ok(trace);
        };

        let record = &run.record;
        trace.why_hidden = match record.steps {
            _ if record.shows_search() => None,
            _ if record.missed_some => Some("It changes the board in ways that cannot be watched."),
            0 if record.endless_loop().is_some() => None,
            0 => Some("It was not seen to change the board. Any search is in a grid of its own."),
            _ => Some("It searches in a grid of its own, so only the copying back can be seen."),
        };
        trace.steps = replay(&board, &record.writes);
        trace.total_steps = record.steps;
        trace.guesses = record.count_guesses(built.paste.marks_guesses());
        trace.truncated = run.fault.is_some_and(|fault| fault.ran_on())
            || trace.total_steps > trace.steps.len() as u64;
        Ok(trace)
    }

    /// Whether the steps are its search.
    pub fn is_visible(&self) -> bool {
        self.why_hidden.is_none()
    }
}
