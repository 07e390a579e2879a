//! Three crates set `doctest = false` to keep the daily `cargo test` short, so this runs the
//! examples in their documentation.

use std::process::Command;

use crate::{in_workspace, run};

#[test]
fn the_examples_of_the_daily_crates_pass() {
    let packages = ["valid-sudoku", "sudoku-solver", "sudoku-fixtures"];
    let output = run(Command::new(env!("CARGO"))
        .current_dir(in_workspace("."))
        .args(["test", "--doc", "--offline"])
        .args(packages.map(|package| format!("--package={package}"))));

    for function in ["is_valid_sudoku", "try_solve_sudoku", "blog_board"] {
        let passed = |line: &str| line.contains(function) && line.ends_with("ok");
        assert!(output.lines().any(passed), "the example of {function} did not run:\n{output}");
    }
}
