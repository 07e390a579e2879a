//! One suite for every approach to problem 36, and for the crate's own function. `cargo test
//! bitmasks` picks one approach. The deep tests are in the crate `cross-checks`.

use std::path::PathBuf;
use std::time::Duration;

use pretty_assertions::assert_eq;
use rstest::rstest;
use valid_sudoku::approaches;

/// For all the fixtures together. Only an endless loop comes near it.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[rstest]
#[timeout(TIME_LIMIT)]
fn is_valid_sudoku_answers_every_fixture() {
    check("crates/valid-sudoku/src/lib.rs", valid_sudoku::is_valid_sudoku);
}

/// rstest makes a test for each file, so a new approach needs no change here.
#[rstest]
#[timeout(TIME_LIMIT)]
fn answers_every_fixture(
    #[base_dir = "src/approaches"]
    #[files("*.rs")]
    #[exclude("^mod.rs$")]
    file: PathBuf,
) {
    let stem = file.file_stem().unwrap().to_string_lossy();
    let name = stem.replace('_', "-");
    let Some(approach) = approaches::ALL.iter().find(|approach| approach.name == name) else {
        panic!("add the row `{name:?} => {stem},` to src/approaches/mod.rs");
    };
    check(&format!("36/{name}"), approach.is_valid_sudoku);
}

/// The rules come before the snapshot, so accepting a new snapshot cannot approve a wrong answer.
fn check(solution: &str, is_valid_sudoku: fn(&Vec<Vec<char>>) -> bool) {
    // Cargo shows what a test printed only if it fails. After a panic or an endless loop, the last
    // line tells which board it was on.
    println!("If it fails on a board, `cargo kata judge {solution}` explains why.");
    let mut answers = String::new();
    for fixture in sudoku_fixtures::all() {
        let name = fixture.name;
        println!("{solution} is on the board {name}.");
        let answer = is_valid_sudoku(&fixture.board);

        let (expected, reason) = match sudoku_fixtures::check_board(&fixture.board) {
            Ok(()) => (true, "no givens clash".to_string()),
            Err(clash) => (false, clash.to_string()),
        };
        assert_eq!(answer, expected, "{solution} is wrong on {name}, where {reason}");
        answers += &format!("{name:26} {answer:5}  {reason}\n");
    }
    insta::assert_snapshot!("answers", answers);
}
