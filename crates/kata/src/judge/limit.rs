//! The default limits on time. The one for a large search follows the machine, so that a solver
//! gets the same verdict on a fast one and on a slow one.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::problem::Problem;
use crate::problem::generate::fixture;
use crate::run::compiler::{Compiler, Source};
use crate::run::driver::protocol::Limits;
use crate::run::profile::Profile;

const EACH_BOARD: Duration = Duration::from_secs(2);
/// A large search may take this many times as long as the fixed job.
const TIMES_THE_JOB: f64 = 12.0;
/// The fastest of so many runs counts, since a busy machine only makes one slower.
const RUNS: usize = 3;

/// The fixed job is this search on `leetcode-hardest`. It is that of `37/rescan`, which cannot
/// serve itself, since a learner may rewrite it.
const JOB: &str = "
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        search(board, 0);
    }
}

fn search(board: &mut [Vec<char>], cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return fits(board, row, column) && search(board, cell + 1);
    }
    for digit in '1'..='9' {
        board[row][column] = digit;
        if fits(board, row, column) && search(board, cell + 1) {
            return true;
        }
    }
    board[row][column] = '.';
    false
}

fn fits(board: &[Vec<char>], row: usize, column: usize) -> bool {
    let digit = board[row][column];
    let clashes = |r: usize, c: usize| board[r][c] == digit && (r, c) != (row, column);
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    !(0..9).any(|i| clashes(row, i) || clashes(i, column) || clashes(top + i / 3, left + i % 3))
}";

pub fn by_default(compiler: &Compiler, problem: Problem) -> Result<Limits> {
    let limits = Limits::each(EACH_BOARD);
    if problem == Problem::ValidSudoku {
        return Ok(limits);
    }
    let tenths = (time_of_the_job(compiler)?.as_secs_f64() * TIMES_THE_JOB * 10.0).round() as u64;
    Ok(Limits { large_board: EACH_BOARD.max(Duration::from_millis(100 * tenths)), ..limits })
}

/// It is measured once, and kept in the cache.
fn time_of_the_job(compiler: &Compiler) -> Result<Duration> {
    let (problem, key) = (Problem::SudokuSolver, (JOB, &compiler.version));
    if let Some(time) = compiler.cache.recall(key) {
        return Ok(time);
    }
    let text = Profile::LeetCode.program(JOB, problem);
    let source = Source { name: "job.rs", text: &text, crates: &[] };
    let program = compiler.build(&source, Profile::LeetCode)?;
    let program = program.ok().context("rustc cannot build the job that sets the time limit")?;
    let cases = [problem.fair_case(fixture("leetcode-hardest"))];
    let mut fastest = Duration::MAX;
    for _ in 0..RUNS {
        let run = program.check(&cases, Limits::each(Duration::from_secs(60)))?;
        anyhow::ensure!(run.fault.is_none(), "the job that sets the time limit was interrupted");
        fastest = fastest.min(run.figures.slowest_time);
    }
    compiler.cache.keep(key, &fastest)?;
    Ok(fastest)
}
