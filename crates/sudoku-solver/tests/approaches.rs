//! One suite for every approach to problem 37, and for the crate's own function. `cargo test
//! dancing_links` picks one approach. The deep tests are in the crate `cross-checks`.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use pretty_assertions::StrComparison;
use rstest::rstest;
use sudoku_fixtures::Fixture;
use sudoku_solver::{approaches, count_solutions, try_solve_sudoku};

/// For all the fixtures together. The slowest approach needs less than a second.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The approaches that get the boards marked `slow` too.
const FAST: [&str; 4] = ["fewest-candidates", "propagation", "dancing-links", "simd"];

/// It gets no slow board, so that you can practise a plain search in that function.
#[rstest]
#[timeout(TIME_LIMIT)]
fn solve_sudoku_solves_every_fixture() {
    check("crates/sudoku-solver/src/lib.rs", sudoku_solver::solve_sudoku, false);
}

/// rstest makes a test for each file, so a new approach needs no change here.
#[rstest]
#[timeout(TIME_LIMIT)]
fn solves_every_fixture(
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
    check(&format!("37/{name}"), approach.solve_sudoku, FAST.contains(&approach.name));
}

/// Problem 37 promises exactly one solution. This snapshot says why the others reach no approach.
#[rstest]
#[timeout(TIME_LIMIT)]
fn other_fixtures_are_left_out() {
    let mut reasons = String::new();
    for Fixture { name, mut board, .. } in sudoku_fixtures::all().filter(|f| !has_one_solution(f)) {
        let reason = match try_solve_sudoku(&mut board) {
            Ok(()) => "the board has several solutions".to_string(),
            Err(error) => error.to_string(),
        };
        reasons += &format!("{name:26} {reason}\n");
    }
    insta::assert_snapshot!("fixtures.left-out", reasons);
}

fn has_one_solution(fixture: &Fixture) -> bool {
    count_solutions(&fixture.board, 2) == 1
}

/// The rules come before the snapshot, so accepting a new snapshot cannot approve a wrong answer.
fn check(solution: &str, solve_sudoku: fn(&mut Vec<Vec<char>>), is_fast: bool) {
    // Cargo shows what a test printed only if it fails. After an endless loop, the last line tells
    // which board it was on.
    let hard = if is_fast { " --hard" } else { "" };
    println!("If it fails on a board, `cargo kata judge {solution}{hard}` explains why,");
    println!("and `cargo kata run {solution} --board NAME` runs that board alone.");
    let fixtures =
        sudoku_fixtures::all().filter(|f| has_one_solution(f) && (is_fast || !f.is_slow));
    for Fixture { name, board, .. } in fixtures {
        println!("{solution} is on the board {name}.");
        let answer = solve_on_a_thread(format!("{solution} on {name}"), solve_sudoku, &board);
        let solved = draw(&board, &answer);

        if let Err(rule) = sudoku_fixtures::check_solution(&board, &answer) {
            let mut right = board.clone();
            try_solve_sudoku(&mut right).unwrap();
            let right = draw(&board, &right);
            let diff = StrComparison::new(&solved, &right);
            panic!("{solution} is wrong on {name}, where {rule}.\n\n{diff}");
        }
        insta::assert_snapshot!(name, solved);
    }
}

/// Endless recursion overflows the stack, and then all that Rust shows is the thread's name.
fn solve_on_a_thread(
    name: String,
    solve_sudoku: fn(&mut Vec<Vec<char>>),
    board: &[Vec<char>],
) -> Vec<Vec<char>> {
    let mut answer = board.to_vec();
    let solving = thread::Builder::new().name(name).spawn(move || {
        solve_sudoku(&mut answer);
        answer
    });
    solving.unwrap().join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The answer as a grid, with the board's givens in brackets.
fn draw(board: &[Vec<char>], answer: &[Vec<char>]) -> String {
    const BORDER: &str = "+---------+---------+---------+\n";
    let mut text = String::new();
    for (row, symbols) in answer.iter().enumerate() {
        text += if row % 3 == 0 { BORDER } else { "" };
        for (column, symbol) in symbols.iter().map(|symbol| symbol.escape_debug()).enumerate() {
            let is_given = row < 9 && column < 9 && board[row][column] != '.';
            text += if column % 3 == 0 { "|" } else { "" };
            text += &if is_given { format!("[{symbol}]") } else { format!(" {symbol} ") };
        }
        text += "|\n";
    }
    text + BORDER
}
