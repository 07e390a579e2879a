//! Builds the file of each approach, unchanged, as LeetCode would, and runs it on the fixtures.
//! `KATA_RUSTC` names the compiler, which in CI is LeetCode's version.

use std::process::Command;
use std::{env, fs};

use rstest::rstest;
use sudoku_fixtures::{Fixture, check_board, check_solution};
use sudoku_solver::count_solutions;

use crate::run;

/// Where LeetCode puts its own code. Nothing says which it is, so a file must work with both.
#[derive(Clone, Copy, Debug)]
enum Place {
    Before,
    After,
}

#[rstest]
#[ignore = "builds a program for each approach"]
fn every_validator_is_its_own_paste(#[values(Place::Before, Place::After)] place: Place) {
    let fixtures: Vec<Fixture> = sudoku_fixtures::all().collect();
    let call = r#"println!("{}", Solution::is_valid_sudoku(board));"#;
    for approach in valid_sudoku::approaches::ALL {
        let answers = submit(approach.name, &program(approach.source, call, place), &fixtures);
        for (Fixture { name, board, .. }, answer) in fixtures.iter().zip(answers) {
            assert_eq!(
                answer.parse(),
                Ok(check_board(board).is_ok()),
                "{} on {name}",
                approach.name
            );
        }
    }
}

#[rstest]
#[ignore = "builds a program for each approach"]
fn every_solver_is_its_own_paste(#[values(Place::Before, Place::After)] place: Place) {
    let is_fair = |fixture: &Fixture| !fixture.is_slow && count_solutions(&fixture.board, 2) == 1;
    let fixtures: Vec<Fixture> = sudoku_fixtures::all().filter(is_fair).collect();
    let call = r#"Solution::solve_sudoku(&mut board);
        println!("{}", board.iter().map(String::from_iter).collect::<Vec<_>>().join(" "));"#;
    for approach in sudoku_solver::approaches::ALL {
        let answers = submit(approach.name, &program(approach.source, call, place), &fixtures);
        for (Fixture { name, board, .. }, answer) in fixtures.iter().zip(answers) {
            let answer: Vec<Vec<char>> =
                answer.split(' ').map(|row| row.chars().collect()).collect();
            assert_eq!(check_solution(board, &answer), Ok(()), "{} on {name}", approach.name);
        }
    }
}

/// The file, with a `struct Solution` and a `main` that makes the call on each of its arguments.
fn program(file: &str, call: &str, place: Place) -> String {
    let leetcode = format!(
        "struct Solution;
        fn main() {{
            for cells in std::env::args().skip(1) {{
                let cells: Vec<char> = cells.chars().collect();
                let mut board: Vec<Vec<char>> = cells.chunks(9).map(Vec::from).collect();
                {call}
            }}
        }}"
    );
    match place {
        Place::Before => format!("{leetcode}\n{file}"),
        Place::After => format!("{file}\n{leetcode}"),
    }
}

/// Builds the program with LeetCode's settings, and returns its answer for each fixture.
fn submit(name: &str, program: &str, fixtures: &[Fixture]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(format!("{name}.rs"));
    fs::write(&source, program).unwrap();
    let rustc = env::var_os("KATA_RUSTC").unwrap_or("rustc".into());
    run(Command::new(rustc)
        .args(["--edition=2024", "-Copt-level=2", "-Coverflow-checks=off", "--out-dir"])
        .args([folder.path(), &source]));

    let boards = fixtures.iter().map(|fixture| String::from_iter(fixture.board.concat()));
    let output = run(Command::new(folder.path().join(name)).args(boards));
    let answers: Vec<String> = output.lines().map(String::from).collect();
    assert_eq!(answers.len(), fixtures.len(), "{name} printed:\n{output}");
    answers
}
