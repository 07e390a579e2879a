//! Every approach on every board. `cargo test bitmasks` picks one approach.

use std::path::{Path, PathBuf};

use rstest::rstest;
use sudoku_fixtures::Answer;
use valid_sudoku::approaches::{self, Approach, three_passes};

fn approach_in(file: &Path) -> Approach {
    let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
    let row = approaches::ALL.iter().find(|approach| approach.name == name);
    *row.unwrap_or_else(|| panic!("add a row named {name:?} to ALL in src/approaches/mod.rs"))
}

#[rstest]
fn answers_every_fixture(
    #[files("src/approaches/*.rs")]
    #[exclude("mod.rs$")]
    file: PathBuf,
) {
    for fixture in sudoku_fixtures::all() {
        let answer = (approach_in(&file).is_valid_sudoku)(&fixture.board);
        assert_eq!(answer, fixture.answer != Answer::Invalid, "{}", fixture.name);
    }
}

#[rstest]
fn two_equal_givens_clash_only_in_one_unit(
    #[files("src/approaches/*.rs")]
    #[exclude("mod.rs$")]
    file: PathBuf,
) {
    let approach = approach_in(&file);
    for a in sudoku_board::Cell::all() {
        for b in sudoku_board::Cell::all().filter(|&b| b > a) {
            let mut board = vec![vec!['.'; 9]; 9];
            for digit in '1'..='9' {
                board[a.row()][a.column()] = digit;
                board[b.row()][b.column()] = digit;
                let valid = a.shared_unit(b).is_none();
                assert_eq!((approach.is_valid_sudoku)(&board), valid, "{digit} in {a} and {b}");
            }
        }
    }
}

#[test]
fn every_file_is_registered_with_its_own_source() {
    for entry in Path::new("src/approaches").read_dir().unwrap() {
        let file = entry.unwrap().path();
        if file.extension().is_some_and(|e| e == "rs") && !file.ends_with("mod.rs") {
            assert_eq!(approach_in(&file).source, std::fs::read_to_string(&file).unwrap());
        }
    }
}

#[rstest]
#[case::no_rows(vec![])]
#[case::eight_rows(vec![vec!['.'; 9]; 8])]
#[case::ten_columns(vec![vec!['.'; 10]; 9])]
#[case::zeros(vec![vec!['0'; 9]; 9])]
fn three_passes_rejects_a_malformed_board(#[case] board: Vec<Vec<char>>) {
    assert!(!three_passes::is_valid_sudoku(&board));
}
