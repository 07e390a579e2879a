//! What the report says of drafts with the mistakes of real ones. They are in `tests/drafts`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use kata::explain::report::Report;
use kata::judge::{Judge, Verdict};
use kata::paste::Solution;
use kata::problem::Problem;
use kata::problem::generate::fixture;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{SCREEN_HEIGHT, height, patient, text};

/// Each of these would be a guess, and false or misleading for some draft.
const GUESSES: [&str; 5] =
    ["passed over", "had not run out", "took back a right", "was not erased", "never writes"];

fn draft(name: &str) -> Solution {
    Solution::from_file(&Path::new("tests/drafts").join(name).with_extension("rs")).unwrap()
}

fn judged(solution: &Solution) -> Report {
    let judge = Judge { time_limit: Some(Duration::from_secs(2)), ..patient() };
    Report::of(&judge, solution, &[]).unwrap()
}

/// The checks in order: `+` for passed, `x` for failed, and `-` for neither.
fn marks(report: &Report) -> String {
    let marks = report.findings.checklist.0.iter().map(|result| match result.standing.passed() {
        Some(true) => '+',
        Some(false) => 'x',
        None => '-',
    });
    marks.collect()
}

#[rstest]
#[case("36-assumes-a-blank-in-every-unit", "+x+++x", "no blank: it fails every board")]
#[case("36-boxes-count-blanks", "x+---x", "line 30 returned false")]
#[case("36-lines-checked-at-box-corners-only", "++xx+x", "it passes only rows 1, 4 and 7")]
#[case("36-rows-and-columns-skip-nine", "++xx+x", "a column: it fails only the digit 9")]
#[case("37-greedy-never-goes-back", "+++xx-", "line 12 wrote 1 in r2c7, and line 18 returned.")]
#[case("37-undoes-another-digit-skips-last-cell", "+xxxx-", "wrote nothing, and line 10 returned")]
#[case(
    "37-success-lost-at-a-given",
    "+xxxx-",
    "line 29 wrote 5 in r1c1, line 23 returned true, line 43 returned false, line 31 wrote '.'"
)]
fn the_report_shows_what_it_can_do_and_what_it_did(
    #[case] name: &str,
    #[case] checks: &str,
    #[case] words: &str,
) {
    let solution = draft(name);
    let report = judged(&solution);
    let text = text(&solution, &report).replace('\n', " ");
    assert_eq!(marks(&report), checks, "{text}");
    assert!(text.contains(words), "no {words:?} in {text}");
}

#[test]
fn a_solution_that_was_only_passed_through_is_not_said_to_be_erased() {
    let tries_every_digit = "pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let Some(cell) = board.iter_mut().flatten().find(|cell| **cell == '.') else { return };
        for digit in \"123456789.\".chars() { *cell = digit; }
    }";
    let report = judged(&draft("36-boxes-only").with_source(tries_every_digit.into()));
    assert_eq!((report.verdict(), report.findings.cause()), (Verdict::WrongAnswer, None));
}

#[test]
fn accepting_valid_boards_says_nothing_when_every_board_is_accepted() {
    let source = "pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool { board.len() == 9 }";
    assert_eq!(marks(&judged(&draft("36-boxes-only").with_source(source.into()))), "--xxxx");
}

#[rstest]
#[case::whole_conditions("36-column-helper-remembers-nothing", &[56, 25])]
#[case::one_side_of_an_or("36-marks-the-board-not-the-box", &[11])]
#[case::not_after_a_panic("37-nested-scan-marks-never-cleared", &[])]
#[case::not_in_a_right_solution("mended/36-row-set-never-filled", &[])]
fn it_names_the_conditions_that_were_never_true(#[case] name: &str, #[case] lines: &[usize]) {
    let conditions = judged(&draft(name)).findings.never_true;
    assert_eq!(Vec::from_iter(conditions.iter().map(|condition| condition.line)), lines);
}

#[test]
fn the_learners_own_case_comes_first_and_the_checks_still_run() {
    let own = Problem::ValidSudoku.case("mine", fixture("two-ones")).unwrap();
    let source = "pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool { board[0][0] != '9' }";
    let solution = draft("36-boxes-only").with_source(source.into());
    let report = Report::of(&patient(), &solution, &[own]).unwrap();
    assert_eq!(report.failure().unwrap().name, "mine");
    assert!(
        marks(&report).starts_with('x') && marks(&report).ends_with("xxxx"),
        "{}",
        marks(&report)
    );
}

#[rstest]
#[ignore = "judges every draft"]
fn every_draft_fails_a_check_on_one_screen_and_passes_once_mended(
    #[base_dir = "tests/drafts"]
    #[files("*.rs")]
    path: PathBuf,
) {
    let solution = Solution::from_file(&path).unwrap();
    let report = judged(&solution);
    let text = text(&solution, &report);
    assert!(marks(&report).contains('x') && height(&text) <= SCREEN_HEIGHT, "{text}");
    assert!(!GUESSES.iter().any(|guess| text.contains(guess)), "{text}");

    let mended = path.with_file_name("mended").join(path.file_name().unwrap());
    let judgement = patient().judge(&Solution::from_file(&mended).unwrap(), &[]).unwrap();
    assert_eq!(judgement.verdict(), Verdict::Accepted);
}
