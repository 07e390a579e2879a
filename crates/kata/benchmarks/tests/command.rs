//! The benchmark as it is run. No test looks at a time.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use sudoku_board::Board;

fn run(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_benchmarks"));
    command.current_dir(env!("CARGO_TARGET_TMPDIR")).args(arguments).output().unwrap()
}

fn run_on_fixture(name: &str) -> Output {
    let board = Board::from_rows(&sudoku_fixtures::board(name)).unwrap();
    let file = format!("{name}.txt");
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(&file), board.to_string()).unwrap();
    run(&["--rounds", "2", &file])
}

#[test]
fn both_tables_name_their_back_ends_and_the_corpus() {
    let output = run_on_fixture("blog");
    assert!(output.status.success(), "{output:?}");
    let tables = String::from_utf8(output.stdout).unwrap();
    assert_eq!(tables.matches("| portable |\n").count(), 2, "{tables}");
    assert_eq!(tables.matches("\n| blog | ").count(), 2, "{tables}");
}

#[test]
fn a_puzzle_that_is_left_unsolved_gets_no_figure() {
    let output = run_on_fixture("valid-but-unsolvable");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a wrong answer, or none"));
    assert!(!String::from_utf8_lossy(&output.stdout).contains("valid-but-unsolvable"));
}

#[test]
fn the_help_names_the_flag() {
    let output = run(&["--help"]);
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).contains("--rounds <N>"), "{output:?}");
}

#[test]
fn a_wrong_call_says_what_is_wrong() {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty.txt"), "").unwrap();
    for (arguments, message) in [
        (&[][..], "error: the following required arguments were not provided"),
        (&["--rounds", "0", "empty.txt"], "error: invalid value '0' for '--rounds <N>'"),
        (&["missing.txt"], "missing.txt: "),
        (&["empty.txt"], "empty.txt: "),
    ] {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).starts_with(message), "{output:?}");
    }
}
