//! The quick tests of problem 36. `cargo test bitmasks` picks one approach. The deep tests are in
//! the crate `cross-checks`.

use std::path::PathBuf;

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_fixtures::Answer;
use valid_sudoku::{approaches, is_valid_sudoku};

#[rstest]
#[case::blog("blog", true)]
#[case::box_clash("box-clash", false)]
#[case::valid_but_unsolvable("valid-but-unsolvable", true)]
fn only_a_clash_makes_a_board_invalid(#[case] name: &str, #[case] is_valid: bool) {
    assert_eq!(is_valid_sudoku(&sudoku_fixtures::board(name)), is_valid);
}

/// rstest makes a test for each file, so a new approach needs no change here.
#[rstest]
fn answers_every_fixture(
    #[base_dir = "src/approaches"]
    #[files("*.rs")]
    #[exclude("^mod.rs$")]
    file: PathBuf,
) {
    let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
    let Some(approach) = approaches::ALL.iter().find(|approach| approach.name == name) else {
        panic!("add a row named {name:?} to ALL in src/approaches/mod.rs");
    };

    for fixture in sudoku_fixtures::all() {
        let is_valid = fixture.answer != Answer::Invalid;
        assert_eq!((approach.is_valid_sudoku)(&fixture.board), is_valid, "on {}", fixture.name);
    }
}
