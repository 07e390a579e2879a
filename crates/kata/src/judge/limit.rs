//! The default limits on time. The one for a large search follows the machine, so that a solver
//! gets the same verdict on a fast one and on a slow one.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::problem::Problem;
use crate::problem::generate::fixture;
use crate::run::compiler::{Compiler, Source};
use crate::run::driver::protocol::Limits;
use crate::run::profile::Profile;

const BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);
/// A large search may take as long as this many runs of the fixed job. That is about 12 times what
/// the whole search takes on an idle machine.
const JOBS_IN_A_LARGE_SEARCH: u32 = 160_000;

/// The fixed job is the first 200 steps of a search on `leetcode-hardest`. The search is that of
/// `37/rescan`, which cannot serve itself, since a learner may rewrite it.
///
/// Other programs slow a long run down even in CPU time, since they share its core and its caches.
/// This job takes only microseconds, so some of its many runs meet none, and it prints the fastest.
const JOB: &str = r#"
use std::hint::black_box;
use std::time::Instant;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let times = (0..20_000).map(|_| {
            let (mut board, start) = (board.clone(), Instant::now());
            black_box(search(&mut board, 0, &mut black_box(200)));
            start.elapsed().as_nanos()
        });
        print!("{}", times.min().unwrap());
        true
    }
}

fn search(board: &mut [Vec<char>], cell: usize, steps_left: &mut u32) -> bool {
    if cell == 81 || *steps_left == 0 {
        return true;
    }
    *steps_left -= 1;
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return fits(board, row, column) && search(board, cell + 1, steps_left);
    }
    for digit in '1'..='9' {
        board[row][column] = digit;
        if fits(board, row, column) && search(board, cell + 1, steps_left) {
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
}"#;

pub fn by_default(compiler: &Compiler, problem: Problem) -> Result<Limits> {
    let limits = Limits::each(BOARD_TIME_LIMIT);
    if problem == Problem::ValidSudoku {
        return Ok(limits);
    }
    let measured = time_of_the_job(compiler)? * JOBS_IN_A_LARGE_SEARCH;
    let tenths = (measured.as_secs_f64() * 10.0).round() as u64;
    Ok(Limits { large_board: BOARD_TIME_LIMIT.max(Duration::from_millis(100 * tenths)), ..limits })
}

/// It is measured once, and kept in the cache.
fn time_of_the_job(compiler: &Compiler) -> Result<Duration> {
    let (problem, key) = (Problem::ValidSudoku, (JOB, &compiler.version));
    if let Some(time) = compiler.cache.recall(key) {
        return Ok(time);
    }
    let text = Profile::LeetCode.program(JOB, problem);
    let source = Source { name: "job.rs", text: &text, crates: &[] };
    let program = compiler.build(&source, Profile::LeetCode)?;
    let program = program.ok().context("rustc cannot build the job that sets the time limit")?;
    let cases = [problem.fair_case(fixture("leetcode-hardest"))];
    let run = program.check(&cases, Limits::each(Duration::from_secs(60)))?;
    let nanoseconds = run.printed.parse().ok().filter(|_| run.fault.is_none());
    let fastest = Duration::from_nanos(
        nanoseconds.context("the job that sets the time limit was interrupted")?,
    );
    compiler.cache.keep(key, &fastest)?;
    Ok(fastest)
}
