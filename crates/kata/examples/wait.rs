//! Measures the wait from a save to Accepted, beside the time of rustc alone.
//!
//! `cargo run -p kata --example wait -- KATA SOLUTION...`
//!
//! `KATA` is a built program, such as `target/debug/kata`, so that two releases can be compared.

use std::env;
use std::path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use fs_err as fs;
use kata::practice::Practice;
use kata::problem::Problem;

const ROUNDS: usize = 9;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [kata, names @ ..] = &arguments[..] else { bail!("give KATA SOLUTION...") };
    for name in names {
        let paste = Practice::new(".").find(name, None)?.draft()?;
        let folder = tempfile::tempdir()?;
        fs::create_dir(folder.path().join("attempts"))?;
        let mut judge = Command::new(path::absolute(kata)?);
        judge.arg("judge").current_dir(&folder).env_remove("KATA_DIR").env("KATA_CACHE", "cache");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-Copt-level=2", "bare.rs"]).current_dir(&folder);

        let (mut waits, mut builds) = (Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            let text = format!("{}const _: usize = {round};\n", paste.text);
            fs::write(folder.path().join("bare.rs"), text.clone() + &bare_main(paste.problem))?;
            fs::write(folder.path().join("attempts/mine.rs"), text)?;
            waits.push(time(&mut judge)?);
            builds.push(time(&mut rustc)?);
        }
        let (wait, build) = (median(waits), median(builds));
        println!("{name}: {wait:.0?}, {:.2} times rustc's", wait.div_duration_f64(build));
    }
    Ok(())
}

/// The least that a judge must add to a paste: it reads a board, and prints the answer.
fn bare_main(problem: Problem) -> String {
    let answer = match problem {
        Problem::ValidSudoku => "let answer = Solution::is_valid_sudoku(board);",
        Problem::SudokuSolver => "let mut answer = board; Solution::solve_sudoku(&mut answer);",
    };
    let read = "std::io::stdin().lines().map(|row| row.unwrap().chars().collect()).collect()";
    format!(
        "struct Solution;
         fn main() {{ let board: Vec<Vec<char>> = {read}; {answer} println!(\"{{answer:?}}\"); }}"
    )
}

fn time(command: &mut Command) -> Result<Duration> {
    let start = Instant::now();
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed: {output:?}");
    Ok(start.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
