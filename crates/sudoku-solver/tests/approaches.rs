//! Every approach on every fitting board. `cargo test dancing_links` picks one approach.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::Board;
use sudoku_fixtures::Answer;
use sudoku_solver::approaches::{self, Approach, rescan};

fn approach_in(file: &Path) -> Approach {
    let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
    let row = approaches::ALL.iter().find(|approach| approach.name == name);
    *row.unwrap_or_else(|| panic!("add a row named {name:?} to ALL in src/approaches/mod.rs"))
}

/// The known answer and the rules come first, so accepting a snapshot cannot approve a wrong grid.
fn assert_solves(file: &Path, name: &str) {
    let fixture = sudoku_fixtures::fixture(name);
    let Answer::Unique(known) = fixture.answer else { panic!("{name} has no single solution") };
    let board = |rows: &[Vec<char>]| Board::from_rows(rows).unwrap();

    let mut answer = fixture.board.clone();
    (approach_in(file).solve_sudoku)(&mut answer);

    assert_eq!(board(&answer), board(&known));
    let solved = board(&fixture.board).check_solution(&answer).unwrap();
    insta::assert_debug_snapshot!(name, solved);
}

#[rstest]
#[case::blog("blog")]
#[case::leetcode_example("leetcode-example")]
#[case::inkala("inkala")]
#[case::gentle_seventeen("gentle-seventeen")]
#[case::already_solved("legal-grid-wrong-givens")]
fn solves(
    #[case] name: &str,
    #[files("src/approaches/*.rs")]
    #[exclude("mod.rs$")]
    file: PathBuf,
) {
    assert_solves(&file, name);
}

/// Row-order search takes seconds or minutes on these, so the approaches that use it are left out.
#[rstest]
#[case::seventeen_clues("seventeen-clues")]
#[case::anti_brute_force("anti-brute-force")]
#[case::row_order_trap("row-order-trap")]
fn solves_with_seventeen_givens(
    #[case] name: &str,
    #[files("src/approaches/*.rs")]
    #[exclude("(mod|rescan|seen_tables).rs$")]
    file: PathBuf,
) {
    assert_solves(&file, name);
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
#[case::eight_rows(vec![vec!['.'; 9]; 8])]
#[case::ten_columns(vec![vec!['.'; 10]; 9])]
#[case::two_ones(sudoku_fixtures::board("two-ones"))]
fn rescan_leaves_a_bad_board_alone(#[case] board: Vec<Vec<char>>) {
    let mut answer = board.clone();
    rescan::solve_sudoku(&mut answer);
    assert_eq!(answer, board);
}
