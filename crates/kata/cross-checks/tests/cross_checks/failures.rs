//! What plain `cargo test` says of a wrong solution. `samples.rs` tries all those that the project has.

use pretty_assertions::assert_eq;
use sudoku_fixtures::checks::Check;
use sudoku_fixtures::checks::sudoku_solver::{FORCED, ONE_BLANK, SOLVED};
use sudoku_fixtures::checks::valid_sudoku::{BOX, COLUMN, ROW};
use sudoku_fixtures::testing::{self, Function, Tester};
use sudoku_solver::approaches::simd;

/// The sample that checks only the boxes.
mod boxes_only {
    pub struct Solution;
    include!("../../../tests/drafts/36-boxes-only.rs");
}

fn tester(function: Function) -> Tester {
    Tester::new("mine.rs", function, |answer, right| format!("<{answer}\n>{right}"))
}

fn report(tester: &Tester, check: Check) -> String {
    format!("{:?}", tester.run(check).unwrap_err())
}

fn solver_report(solve_sudoku: fn(&mut Vec<Vec<char>>), check: Check) -> String {
    report(&tester(Function::SolveSudoku(solve_sudoku)), check)
}

#[track_caller]
fn assert_says(report: &str, words: &str) {
    assert!(report.contains(words), "no {words:?} in\n{report}");
}

#[test]
fn only_the_easiest_failure_draws_its_board() {
    let function =
        Function::IsValidSudoku(|board| boxes_only::Solution::is_valid_sudoku(board.clone()));
    let tester = tester(function);
    let in_full = "\
it fails 2187 of 2187 boards.
On the first, it returned true, but r1c1 and r1c4 are both 1, in row 1.
+---------+---------+---------+
|[1] .  . |[1] .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
+---------+---------+---------+
| .  .  . | .  .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
+---------+---------+---------+
| .  .  . | .  .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
| .  .  . | .  .  . | .  .  . |
+---------+---------+---------+
Its answer is marked <, and the right one >.
<true
>false
For more help: cargo kata judge mine.rs";
    let in_brief = "\
it fails 2187 of 2187 boards.
On the first, it returned true, but r1c1 and r4c1 are both 1, in column 1.
To see the board: cargo test only_the_easiest_failure_draws_its_board";
    assert_eq!(report(&tester, ROW), in_full);
    assert_eq!(report(&tester, COLUMN), in_brief);
    tester.run(BOX).unwrap();
}

#[test]
fn a_wrong_answer_shows_the_rows_that_differ() {
    let writes_bytes = |board: &mut Vec<Vec<char>>| {
        let is_blank = board[8][8] == '.';
        simd::solve_sudoku(board);
        if is_blank {
            board[8][8] = '\n';
        }
    };
    let report = solver_report(writes_bytes, ONE_BLANK);
    assert_says(&report, "it fails 9 of 729 boards.");
    assert_says(&report, r"r9c9 holds '\n', and not a digit");
    assert_says(&report, "<row 9: 6 4 1 2 7 5 9 8 \\n\n>row 9: 6 4 1 2 7 5 9 8 3\n");
}

#[test]
fn an_answer_of_another_shape_is_wrong() {
    assert_says(&solver_report(Vec::clear, SOLVED), "the answer is not 9 by 9");
}

#[test]
fn only_the_last_prints_on_the_failing_board_are_shown_and_as_text() {
    let prints = |_: &mut _| (1..=20).for_each(|step| eprintln!("\x1b[2Jstep {step}"));
    let report = solver_report(prints, ONE_BLANK);
    assert_says(&report, "on this board:\n  \\u{1b}[2Jstep 11\n");
    assert_eq!(report.matches("step").count(), 10);
}

#[test]
fn a_right_solution_may_print() {
    let prints = |board: &mut _| {
        print!("{board:?}");
        simd::solve_sudoku(board);
    };
    tester(Function::SolveSudoku(prints)).run(FORCED).unwrap();
}

#[test]
fn a_panic_gives_its_place_and_its_message() {
    let report = solver_report(|_| todo!(), ONE_BLANK);
    assert_says(&report, "it stopped on board 1 of 729.\nOn that board, it panicked at ");
    assert_says(&report, "failures.rs:");
    assert_says(&report, "not yet implemented");
}

#[test]
fn a_stack_overflow_fails_only_its_own_test() {
    fn recurse(board: &mut Vec<Vec<char>>) {
        if board.len() == 9 {
            recurse(std::hint::black_box(board));
        }
        board.clear();
    }
    assert_says(&solver_report(recurse, SOLVED), "it overflowed its stack");
}

#[test]
fn ending_the_program_with_success_is_no_pass() {
    assert_says(&solver_report(|_| std::process::exit(0), SOLVED), "it ended the program");
}

#[test]
#[ignore = "waits for the time limit"]
fn an_endless_loop_makes_only_the_first_test_wait() {
    let tester = tester(Function::SolveSudoku(|_| {
        loop {
            print!("no end of line");
        }
    }));
    assert_says(&report(&tester, SOLVED), "still running when the test's 8s ran out");
    assert_says(&report(&tester, ONE_BLANK), "still running when the test's 500ms ran out");
}

#[test]
#[should_panic(expected = r#"my_idea.rs is not tested. Add the row `"my-idea" => my_idea,`"#)]
fn a_file_without_a_row_fails() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["mod.rs", "seen_tables.rs", ".#seen_tables.rs", "my_idea.rs"] {
        std::fs::write(folder.path().join(file), "").unwrap();
    }
    testing::assert_every_file_has_a_row(folder.path().to_str().unwrap(), &["seen-tables"]);
}
