//! Every approach to problem 37 meets every check, and the fixtures match their snapshots.
//! `cargo test dancing_links` picks one approach. The deep tests are in the crate `cross-checks`.

use pretty_assertions::{StrComparison, assert_eq};
use sudoku_fixtures::testing::{self, Function, Report, Tester};
use sudoku_fixtures::{Fixture, checks, draw, only_solution};
use sudoku_solver::{approaches, count_solutions, try_solve_sudoku};

/// The approaches that get the boards marked `slow` too.
const FAST: [&str; 4] = ["fewest-candidates", "propagation", "dancing-links", "simd"];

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
    sudoku_solver::for_each_solver!(test);
}

fn meets_every_check(name: &str) -> Result<(), Report> {
    let approach = approaches::ALL.iter().find(|approach| approach.name == name).unwrap();
    let tester = Tester::new(
        format!("37/{name}").leak(),
        Function::SolveSudoku(approach.solve_sudoku),
        |answer, right| StrComparison::new(answer, right).to_string(),
    );
    let slow = FAST.contains(&name).then_some(checks::sudoku_solver::SLOW);
    checks::SUDOKU_SOLVER.into_iter().chain(slow).try_for_each(|check| tester.run(check))
}

#[test]
fn every_file_of_an_approach_has_a_row() {
    let names: Vec<&str> = approaches::ALL.iter().map(|approach| approach.name).collect();
    testing::assert_every_file_has_a_row("src/approaches", &names);
}

/// A fixture that has one solution gets a snapshot of it, with the givens in brackets. Two solvers
/// must agree on it first, so accepting a new snapshot cannot approve a wrong answer. The other
/// fixtures do not suit problem 37, and share a snapshot that says why.
#[test]
fn fixtures_match_their_snapshots() {
    let mut reasons = String::new();
    for Fixture { name, board, .. } in sudoku_fixtures::all() {
        let mut answer = board.clone();
        match try_solve_sudoku(&mut answer) {
            Ok(()) if count_solutions(&board, 2) == 1 => {
                assert_eq!(Some(&answer), only_solution(&board).as_ref(), "on {name}");
                let solved = draw(&answer, |cell| cell.on(&board) != '.');
                insta::assert_snapshot!(name, solved);
            }
            Ok(()) => reasons += &format!("{name:26} the board has several solutions\n"),
            Err(error) => reasons += &format!("{name:26} {error}\n"),
        }
    }
    insta::assert_snapshot!("fixtures.left-out", reasons);
}
