//! The quick tests of problem 37. `cargo test dancing_links` picks one approach. The deep tests are
//! in the crate `cross-checks`.

use std::path::PathBuf;

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::{Board, Drawing};
use sudoku_fixtures::Answer;
use sudoku_solver::{approaches, solve_sudoku};

/// The fixtures that have one solution, and that even a search in row order solves at once.
const QUICK_BOARDS: [&str; 5] =
    ["blog", "leetcode-example", "inkala", "gentle-seventeen", "legal-grid-wrong-givens"];

/// The answer is checked first, so accepting a new snapshot cannot approve a wrong board.
#[rstest]
#[case::blog("blog")]
#[case::leetcode_example("leetcode-example")]
#[case::leetcode_hardest("leetcode-hardest")]
fn the_solution_matches_its_snapshot(#[case] name: &str) {
    let solved = solve_and_check(name, solve_sudoku);

    let board = board_of(&sudoku_fixtures::board(name));
    let givens_in_brackets = Drawing::new(&solved).mark(board.givens(), |plain| plain);
    insta::assert_snapshot!(name, givens_in_brackets);
}

/// rstest makes a test for each file, so a new approach needs no change here.
#[rstest]
fn solves_every_quick_board(
    #[base_dir = "src/approaches"]
    #[files("*.rs")]
    #[exclude("^mod.rs$")]
    file: PathBuf,
) {
    let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
    let Some(approach) = approaches::ALL.iter().find(|approach| approach.name == name) else {
        panic!("add a row named {name:?} to ALL in src/approaches/mod.rs");
    };

    for board in QUICK_BOARDS {
        solve_and_check(board, approach.solve_sudoku);
    }
}

/// Solves a fixture, and checks the answer against the known solution and against the rules.
fn solve_and_check(name: &str, solve: fn(&mut Vec<Vec<char>>)) -> Board {
    let fixture = sudoku_fixtures::fixture(name);
    let Answer::Unique(known) = fixture.answer else { panic!("{name} has no single solution") };

    let mut answer = fixture.board.clone();
    solve(&mut answer);

    // A `Board` prints as nine rows, so pretty_assertions points at each wrong digit.
    assert_eq!(board_of(&answer), board_of(&known), "on {name}");
    board_of(&fixture.board).check_solution(&answer).expect("the answer obeys the rules")
}

fn board_of(rows: &[Vec<char>]) -> Board {
    Board::from_rows(rows).unwrap()
}
