//! Every approach to problem 36 meets every check, and the fixtures match their snapshot.
//! `cargo test bitmasks` picks one approach. The deep tests are in the crate `cross-checks`.

use pretty_assertions::{StrComparison, assert_eq};
use sudoku_fixtures::testing::{self, Function, Report, Tester};
use sudoku_fixtures::{Fixture, check_board, checks};
use valid_sudoku::approaches::{self, simd};

/// A test for each row of `approaches!`, so a new approach needs no change here.
mod approach {
    macro_rules! test {
        ($name:literal => $file:ident) => {
            #[test]
            fn $file() -> Result<(), super::Report> {
                super::meets_every_check($name)
            }
        };
    }
    valid_sudoku::for_each_validator!(test);
}

fn meets_every_check(name: &str) -> Result<(), Report> {
    let approach = approaches::ALL.iter().find(|approach| approach.name == name).unwrap();
    let tester = Tester::new(
        format!("36/{name}").leak(),
        Function::IsValidSudoku(approach.is_valid_sudoku),
        |answer, right| StrComparison::new(answer, right).to_string(),
    );
    checks::VALID_SUDOKU.into_iter().try_for_each(|check| tester.run(check))
}

#[test]
fn every_file_of_an_approach_has_a_row() {
    let names: Vec<&str> = approaches::ALL.iter().map(|approach| approach.name).collect();
    testing::assert_every_file_has_a_row("src/approaches", &names);
}

/// The rules come before the snapshot, so accepting a new snapshot cannot approve a wrong answer.
#[test]
fn fixtures_match_their_snapshot() {
    let mut answers = String::new();
    for Fixture { name, board, .. } in sudoku_fixtures::all() {
        let (answer, clash) = (simd::is_valid_sudoku(&board), check_board(&board).err());
        let reason = clash.map_or("no givens clash".into(), |clash| clash.to_string());
        assert_eq!(answer, clash.is_none(), "on {name}, {reason}");
        answers += &format!("{name:26} {answer:5}  {reason}\n");
    }
    insta::assert_snapshot!("answers", answers);
}
