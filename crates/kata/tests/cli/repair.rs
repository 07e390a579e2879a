//! The search for an edit that makes a failing solution pass.
//!
//! Each file in `tests/mistakes` has one mistake, and `expected.tsv` there gives the lines that a
//! tutor would mark. The lines are model-labelled.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use kata::explain::repair::{self, EditKind, Progress, Repair};
use kata::judge::{Failure, Judge, Judgement, Verdict};
use kata::paste::{Origin, Solution};
use rstest::rstest;

use crate::{Folder, sample, source, top};

/// A solution that fails, and that no search has seen.
struct Failing {
    folder: Folder,
    judge: Judge,
    solution: Solution,
    failure: Failure,
}

impl Failing {
    fn new(text: &str) -> Failing {
        Failing::judged_by(Judge::new().unwrap(), text)
    }

    /// The last line makes the file new to the cache. It is no part of the paste, so builds are kept.
    fn judged_by(judge: Judge, text: &str) -> Failing {
        let folder = Folder::new();
        let path = folder.path("mine.rs");
        folder.write("mine.rs", format!("{text}#[cfg(test)] const PATH: &str = {path:?};\n"));
        let solution = Solution::from_file(&path).unwrap();
        let solution = Solution { origin: Origin::File("mine.rs".into()), ..solution };
        let Judgement::Failed(failure) = judge.judge(&solution, &[]).unwrap() else {
            panic!("it fails no case");
        };
        Failing { folder, judge, solution, failure: *failure }
    }

    /// The result, and each report of progress. It is cancelled at the report of this number.
    fn search_until(&self, last: usize) -> (Option<Repair>, Vec<Progress>) {
        let reports = Mutex::new(Vec::new());
        let progress = |so_far| {
            let mut reports = reports.lock().unwrap();
            reports.push(so_far);
            if reports.len() == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let repair = repair::search(&self.judge, &self.solution, &[], &self.failure, &progress);
        (repair.unwrap(), reports.into_inner().unwrap())
    }

    fn repair(&self) -> Repair {
        self.search_until(usize::MAX).0.expect("a repair is found")
    }
}

fn mistake(file: &str) -> String {
    let path = top().join("crates/kata/tests/mistakes").join(file);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The text with a slip made in every place that has the right code.
fn slipped(text: &str, right: &str, wrong: &str) -> String {
    assert!(text.contains(right), "no {right:?} in {text}");
    text.replace(right, wrong)
}

#[rstest]
#[ignore = "a sweep, which runs rustc many times"]
fn it_names_a_line_that_a_tutor_would_mark(
    #[base_dir = "tests/mistakes"]
    #[files("*.rs")]
    path: PathBuf,
) {
    let (file, expected) = (path.file_name().unwrap().to_str().unwrap(), mistake("expected.tsv"));
    let row = expected.lines().find(|row| row.starts_with(file)).unwrap();
    let marked = Vec::from_iter(row.split('\t').nth(1).unwrap().split(','));
    let Repair { line, source, .. } = Failing::new(&mistake(file)).repair();
    assert!(marked.contains(&&*line.to_string()), "line {line} of:\n{source}");
}

#[test]
fn the_edit_reads_as_a_person_would_write_it_and_the_file_is_left_alone() {
    let around = "use crate::util::show;\n\nstruct Solution;\n\n";
    let failing = Failing::new(&format!("{around}{}", mistake("37-struct-range-excludes-9.rs")));
    let (repair, before) = (failing.repair(), &failing.solution.source);
    assert_eq!((repair.line, repair.is_insertion, repair.kind), (38, false, EditKind::Range));
    assert_eq!(repair.source, slipped(before, "in 1..9", "in 1..=9"));
    assert_eq!(failing.folder.read("mine.rs"), *before);

    let repaired = failing.solution.with_source(repair.source);
    assert_eq!(failing.judge.judge(&repaired, &[]).unwrap().verdict(), Verdict::Accepted);
}

#[test]
#[ignore = "it runs rustc many times"]
fn an_edit_has_only_the_brackets_that_it_needs() {
    let right = slipped(KEYS, "{} {}\", r / 3, c / 3", "{}\", r / 3 * 3 + c / 3");
    let repair = Failing::new(&slipped(&right, " * 3 + ", " + ")).repair();
    assert!(repair.source.starts_with(&right), "{}", repair.source);
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_missing_statement_gets_a_line_of_its_own_after_the_line_that_is_named() {
    let right = slipped(&mistake("36-tables-break-on-blank.rs"), "break;", "continue;");
    let right = slipped(&right, "in_col[j][d] = true;", "in_col[j][d] = true; // É");
    let repair =
        Failing::new(&slipped(&right, "                in_box[b][d] = true;\n", "")).repair();
    assert_eq!((repair.line, repair.is_insertion), (17, true));
    assert!(repair.source.starts_with(&right), "{}", repair.source);
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_slip_that_is_made_twice_is_mended_in_both_places() {
    let repair = Failing::new(&mistake("37-rowcol-box-corner.rs")).repair();
    assert_eq!((repair.line, repair.other_lines), (34, vec![35]));
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_second_line_is_named_when_an_edit_there_does_as_well() {
    let repair = Failing::new(&mistake("37-grid-copy-back-swapped.rs")).repair();
    assert_eq!((repair.line, repair.tied_line), (49, Some(42)));
}

#[rstest]
#[case::a_static("wrong-36/keeps_its_tables", EditKind::Reset, "SEEN = [[false; 9]; 27]")]
#[case::a_hang("wrong-36/loop_tests_the_wrong_variable", EditKind::Name, "while column < 9")]
#[case::a_stack("wrong-37/own_grid_loses_a_blank", EditKind::Undo, "blanks.push(i);")]
#[case::an_own_grid("wrong-37/copies_back_transposed", EditKind::Order, "grid[r][c]")]
#[case::an_overwritten_flag("wrong-36/last_unit_decides", EditKind::Operator, "rows &= ")]
#[case::a_narrow_type("wrong-36/nine_bits_in_a_byte", EditKind::Value, "0u16")]
#[case::endless_recursion("wrong-37/stays_on_a_given", EditKind::Formula, "+ 1")]
#[ignore = "a sweep, which runs rustc many times"]
fn it_mends(#[case] name: &str, #[case] kind: EditKind, #[case] added: &str) {
    let text = sample(name);
    let repair = Failing::new(&text).repair();
    assert_eq!(repair.kind, kind, "{}", repair.source);
    assert!(
        repair.source.matches(added).count() > text.matches(added).count(),
        "{}",
        repair.source
    );
}

const KEYS: &str = r#"fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
    let mut seen = std::collections::HashSet::<String>::new();
    for r in 0..9 {
        for c in 0..9 {
            let digit = board[r][c];
            if digit == '.' {
                continue;
            }
            let square = format!("{digit} box {} {}", r / 3, c / 3);
            for key in [format!("{digit} row {r}"), format!("{digit} column {c}"), square] {
                if seen.contains(&key) {
                    return false;
                }
                seen.insert(key);
            }
        }
    }
    true
}
"#;

#[rstest]
#[case::twice_in_a_macro("r / 3, c / 3", "r % 3, c % 3", 9)]
#[case::in_a_string("column {c}", "column {r}", 10)]
#[case::no_guard_for_a_blank("if digit == '.' {\n                continue;\n            }", "", 4)]
#[case::a_test_of_what_is_never_written("seen.insert(key);", "", 13)]
#[ignore = "a sweep, which runs rustc many times"]
fn it_finds_a_slip(#[case] right: &str, #[case] wrong: &str, #[case] line: usize) {
    let repair = Failing::new(&slipped(KEYS, right, wrong)).repair();
    assert_eq!(repair.line, line, "{}", repair.source);
}

/// A second test for a blank would pass too, and is a likelier kind of edit.
#[test]
#[ignore = "it runs rustc many times"]
fn an_edit_that_leaves_a_condition_never_true_gives_way_to_one_that_mends_it() {
    let text = slipped(KEYS, "digit == '.'", "digit == char::from(44)");
    let repair = Failing::new(&text).repair();
    assert_eq!(
        (repair.line, repair.is_insertion, repair.tied_line),
        (6, false, None),
        "{}",
        repair.source
    );
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_harmless_condition_that_is_never_true_costs_no_repair() {
    let text = slipped(KEYS, "let mut seen", "if board.is_empty() { return true; } let mut seen");
    assert_eq!(Failing::new(&slipped(&text, "column {c}", "column {r}")).repair().line, 10);
}

/// Its keys are moved, so rustc refuses many edits, and reports only a few at a time.
const MOVED_KEYS: &str = r#"fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
    let mut seen = std::collections::HashSet::new();
    for r in 0..9 {
        for c in 0..9 {
            let digit @ '1'..='9' = board[r][c] else { continue };
            let row = format!("{digit} row {r}");
            let column = format!("{digit} column {c}");
            let square = format!("{digit} box {} {}", r / 3, c / 3);
            if seen.contains(&row) || seen.contains(&column) || seen.contains(&square) {
                return false;
            }
            seen.insert(row);
            seen.insert(column);
            seen.insert(square);
        }
    }
    true
}
"#;

#[rstest]
#[case::two_keys_alike("{digit} column", "{digit} row", 7)]
#[case::in_a_pattern("..='9'", "..='8'", 5)]
#[case::an_open_pattern("..='9'", "..'9'", 5)]
#[ignore = "a sweep, which runs rustc many times"]
fn it_finds_a_slip_among_moves(#[case] right: &str, #[case] wrong: &str, #[case] line: usize) {
    let repair = Failing::new(&slipped(MOVED_KEYS, right, wrong)).repair();
    assert_eq!(repair.line, line, "{}", repair.source);
}

#[rstest]
#[case::a_guess("correct/rescanning", "board[r][c] = digit;")]
#[case::an_operand_of_an_early_if("correct/valid_by_tables", " || boxes[b][digit]")]
#[ignore = "a sweep, which runs rustc many times"]
fn it_puts_back_what_is_left_out(#[case] name: &str, #[case] left_out: &str) {
    let repair = Failing::new(&slipped(&sample(name), left_out, "")).repair();
    assert!(repair.source.contains(left_out), "{}", repair.source);
}

#[test]
fn a_finished_search_is_remembered_and_a_cancelled_one_is_not() {
    let failing = Failing::new(&mistake("36-tables-break-on-blank.rs"));
    let remembered = || repair::remembered(&failing.judge, &failing.solution, &[]);
    assert_eq!(failing.search_until(2).0, None);
    assert_eq!(remembered(), None);

    let (repair, reports) = failing.search_until(usize::MAX);
    assert!(
        reports.iter().all(|report| report.tried <= report.edits)
            && reports.iter().any(|report| report.tried > 100)
    );
    assert!(repair.is_some() && remembered() == repair);
    assert_eq!(failing.search_until(usize::MAX), (repair, Vec::new()));
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_right_solver_that_is_only_slow_is_not_searched() {
    let judge = Judge::new().unwrap();
    let judge = Judge { hard: true, time_limit: Some(Duration::from_millis(100)), ..judge };
    let failing = Failing::judged_by(judge, &source("37/rescan"));
    assert!(failing.failure.fault.is_slowness());
    assert_eq!(failing.search_until(usize::MAX), (None, Vec::new()));
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_solution_that_no_small_edit_mends_gets_no_line() {
    let text =
        "fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {\n    board[0][0] != board[0][1]\n}\n";
    let (repair, reports) = Failing::new(text).search_until(usize::MAX);
    assert_eq!(repair, None);
    assert!(reports.iter().any(|report| report.tried == report.edits));
}

#[test]
fn no_edit_runs_code_that_writes_a_file() {
    let folder = Folder::new();
    folder.write("boards.txt", "mine");
    let path = folder.path("boards.txt");
    let save = format!("let save = false; if save {{ std::fs::write({path:?}, \"\").unwrap(); }}");
    let text = slipped(KEYS, "let digit =", &format!("{save} let digit ="));
    folder.submit("mine", &slipped(&text, "r / 3", "r % 3")).expect(1, "Wrong Answer");
    folder.kata("hint mine");
    assert_eq!(folder.read("boards.txt"), "mine");
    assert!(folder.kata("judge mine --format json").json()["repair"].is_null());
}

/// `at - 1 == 80` passes too, and its overflow hides the condition that is harmlessly never true.
#[test]
#[ignore = "it runs rustc many times"]
fn an_edit_that_overflows_is_not_taken_to_mend_a_condition() {
    let draft =
        fs::read_to_string(top().join("crates/kata/tests/drafts/37-flat-stops-at-eighty.rs"));
    let repair = Failing::new(&draft.unwrap()).repair();
    assert_eq!((repair.line, repair.kind), (2, EditKind::Operator), "{}", repair.source);
}

/// This test's program stands for a later release than the `kata` that it runs.
#[test]
#[ignore = "it runs rustc many times"]
fn another_build_of_the_tool_searches_afresh() {
    let failing = Failing::new(&mistake("36-tables-break-on-blank.rs"));
    assert!(failing.folder.kata("judge mine.rs --format json").json()["repair"].is_object());
    assert_eq!(repair::remembered(&failing.judge, &failing.solution, &[]), None);
}
