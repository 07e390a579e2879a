//! A solution's search on one board, step by step.

use sudoku_board::{Board, Cell};

use super::Judge;
use super::diagnosis::Diagnosis;
use super::shrink::Example;
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::exec::driver::grid::Grid;
use crate::problem::generate::fixture;
use crate::source::markers::has_marker;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// What the probe saw of one solution on one board.
pub struct Trace {
    /// The solution.
    pub solution: Solution,
    /// The verdict on this board alone.
    pub verdict: Verdict,
    /// Whether the steps are its search. They are not if it searches in a grid of its own.
    pub visible: bool,
    /// Why they are not, in a sentence.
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
}

/// A write that changes a cell.
#[derive(Clone, Copy)]
pub struct Step {
    /// The line of the solution.
    pub line: usize,
    /// The cell.
    pub cell: Cell,
    /// What it holds afterwards.
    pub value: char,
    /// Whether this step takes a guess back.
    pub ends_guess: bool,
}

impl Trace {
    /// The board on which one of the solutions last failed, before shrinking, since that is the
    /// one that its diagnosis is about. Otherwise it is LeetCode's example.
    pub fn default_board(judge: &Judge, solutions: &[Solution]) -> Board {
        let failure =
            solutions.iter().find_map(|s| judge.last_failure(s, &[Problem::SudokuSolver]));
        failure.map_or_else(|| fixture("leetcode-example"), |failure| failure.original)
    }

    /// Follows a solution to problem 37.
    pub fn of(judge: &Judge, solution: &Solution, board: Board) -> Result<Trace, Error> {
        let problem = Problem::SudokuSolver;
        let case = problem.case("this board", board).map_err(Error::UnfairBoard)?;
        let mut trace = Trace {
            solution: solution.clone(),
            verdict: Verdict::CompileError,
            visible: false,
            why_hidden: Some("It does not compile, so there is nothing to watch."),
            steps: Vec::new(),
            total_steps: 0,
            guesses: None,
            truncated: false,
            diagnosis: None,
        };
        let Ok(paste) = Paste::of(&solution.source, Some(problem)) else { return Ok(trace) };
        if paste.problem != problem {
            return Err(Error::OtherProblem(solution.id.clone(), problem));
        }
        let Ok(lab) = judge.lab(solution, &paste)? else { return Ok(trace) };
        let (plain, watched) =
            rayon::join(|| lab.try_alone(&case, lab.limits()), || lab.watch(&case, lab.limits()));
        trace.verdict = Verdict::Accepted;
        if let Some(fault) = plain?.fault {
            trace.verdict = fault.verdict();
            let example = Example { case, fault, printed: String::new() };
            trace.diagnosis = lab.diagnose(&example, &example)?;
        }
        let Some(run) = watched? else {
            trace.why_hidden =
                Some("It does not compile with the probe in it, so it cannot be watched.");
            return Ok(trace);
        };

        let record = &run.record;
        trace.visible =
            record.shows_search() || record.counts.steps == 0 && record.endless_loop().is_some();
        trace.why_hidden = (!trace.visible).then_some(match record.counts.steps {
            0 => "It was not seen to change the board. Any search is in a grid of its own.",
            _ => "It searches in a grid of its own, so only the copying back can be seen.",
        });
        trace.total_steps = record.counts.steps;
        trace.guesses = record.guesses(has_marker(&paste.text));
        let (mut grid, cells) = (Grid::of_board(&board), Vec::from_iter(Cell::all()));
        for write in &record.writes {
            if grid.cells[write.cell] != write.value {
                let ends_guess = grid.write(write.cell, write.value).ended_guess;
                trace.steps.push(Step {
                    line: write.line,
                    cell: cells[write.cell],
                    value: write.value,
                    ends_guess,
                });
            }
        }
        // The probed build also stops at an overflow, where LeetCode's goes on.
        let stopped =
            run.fault.is_some_and(|fault| fault.ran_on() || fault.verdict() != trace.verdict);
        trace.truncated = stopped || trace.total_steps > trace.steps.len() as u64;
        Ok(trace)
    }
}
