//! `judge`: the text of its reports, and its JSON.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::{Folder, IDLE, NO_BOXES, RIGHT_36, sample, source};

#[rstest]
#[case("wrong-36/box_index_without_times_three")]
#[ignore = "searches for a repair"]
#[case("wrong-37/does_not_undo_the_cell")]
#[ignore = "searches for a repair"]
#[case("wrong-37/erases_the_solution")]
#[ignore = "searches for a repair"]
#[case("wrong-37/no_box_check")]
#[ignore = "searches for a repair"]
#[case("wrong-37/undoes_two_tables")]
fn the_report_reads(#[case] name: &str) {
    let report = Folder::new().submit("mine", &sample(name)).expect(1, "Wrong Answer").out;
    // Each fixture that a learner adds changes a count of boards.
    let without_count = |line: &str| match line.split_once(':') {
        Some((check, _)) if line.starts_with("  FAIL") => format!("{check}: ...\n"),
        _ => format!("{line}\n"),
    };
    let report = String::from_iter(report.lines().map(without_count));
    insta::assert_snapshot!(name.replace(['-', '/'], "_"), report);
}

#[test]
#[ignore = "it runs rustc many times"]
fn json_has_the_diagnosis_and_the_warnings() {
    let folder = Folder::new();
    let judged = |name| {
        folder.write("mine.rs", sample(name));
        folder.kata("judge mine.rs --format json").json()
    };
    let wrong = judged("wrong-37/erases_the_solution");
    assert_eq!(wrong["diagnosis"]["cause"], "erased-solution");
    assert_eq!([&wrong["diagnosis"]["line"], &wrong["warnings"]], [&json!(12), &json!([])]);
    assert!(wrong["diagnosis"]["text"].as_str().unwrap().contains("erased the solution"));

    assert_eq!([&wrong["repair"]["line"], &wrong["slowest"]], [&json!(11), &json!(null)]);

    let right = judged("correct/negates_an_empty_mask");
    assert_eq!([&right["verdict"], &right["diagnosis"]], [&json!("Accepted"), &json!(null)]);
    assert_eq!(right["warnings"][0]["line"], 10);
    assert_eq!(right["checks"][5], json!({ "name": "large", "passed": true, "text": null }));
    assert_eq!(right["unreached"], json!([]));
}

#[test]
fn json_has_the_checks_and_the_conditions_that_were_never_true() {
    let folder = Folder::new();
    let judged = |text: &str| {
        folder.write("mine.rs", text);
        folder.kata("judge mine.rs --format json").json()
    };
    let draft = judged(include_str!("../drafts/36-row-set-never-filled.rs"));
    let checks = draft["checks"].as_array().unwrap();
    let names = Vec::from_iter(checks.iter().map(|check| &check["name"]));
    assert_eq!(names, ["few-givens", "full", "row", "column", "box", "mixed"]);
    assert_eq!(
        checks[2],
        json!({ "name": "row", "passed": false, "text": "it fails every board" })
    );
    assert_eq!(checks[3], json!({ "name": "column", "passed": true, "text": null }));
    assert_eq!(draft["unreached"], json!([9, 49]));

    let broken = judged("pub fn solve_sudoku(_: &mut Vec<Vec<char>>) { 1 }");
    assert_eq!([&broken["checks"], &broken["unreached"]], [&json!([]); 2]);
}

#[test]
fn without_a_repair_the_first_hint_is_for_the_first_failed_check() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", IDLE);
    folder.kata("hint").expect(0, "fails is \"one blank\"").expect(0, "Usual slips");
    folder.kata("hint").expect(0, "1. Forced cells are not enough");
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["hints"], 2);
}

#[test]
fn a_compile_error_and_its_hint_point_to_the_page_on_rust() {
    let folder = Folder::new();
    folder.submit("mine", &sample("wrong-37/type_error")).expect(1, "docs/rust.md");
    folder.kata("hint").expect(0, "docs/rust.md").expect(0, "mismatched types");
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["hints"], 0);
}

#[test]
fn an_accepted_attempt_is_told_that_it_needs_no_hint() {
    let folder = Folder::new();
    folder.submit("mine", &sample(RIGHT_36)).expect(0, "Accepted");
    folder.kata("hint").expect(0, "nothing to mend").expect(0, "kata hint mine 1");
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["hints"], 0);
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_file_with_both_functions_is_judged_for_both() {
    let solver = source("37/fewest-candidates");
    Folder::new()
        .submit("both", &format!("{solver}\n{}", sample(NO_BOXES)))
        .expect(1, "Wrong Answer")
        .expect(1, "r1c1 and r2c2 are both 1");
    Folder::new().submit("both", &format!("{solver}\n{}", sample(RIGHT_36))).expect(0, "Accepted");
}

#[test]
fn a_failure_that_does_not_repeat_gets_no_diagnosis() {
    let folder = Folder::new();
    // It is wrong in its first run only. The probed build, which checks for overflow, does not count.
    let once = format!(
        "pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {{
            static MARK: std::sync::LazyLock<bool> =
                std::sync::LazyLock::new(|| is_unchecked() && std::fs::create_dir({:?}).is_ok());
            right(board) != *MARK
        }}
        fn is_unchecked() -> bool {{
            std::panic::catch_unwind(|| std::hint::black_box(255u8) + 1).is_ok()
        }}
        {}",
        folder.path("has-failed"),
        source("36/bitmasks").replace("//!", "//").replace("is_valid_sudoku", "right"),
    );
    folder.write("mine.rs", once);
    let json = folder.kata("judge mine.rs --format json").expect(1, "does not always").json();
    assert_eq!([&json["verdict"], &json["diagnosis"]], [&json!("Wrong Answer"), &json!(null)]);
}

#[test]
fn accepted_gives_the_minutes_and_where_it_stands() {
    let folder = Folder::new();
    folder.kata("start 36 --name one");
    let first = folder.submit("one", &sample(RIGHT_36));
    first.expect(0, "which is now your best").expect(0, "as long as seen-tables");
    folder.kata("start 36 --name two");
    folder.submit("two", &source("36/bitmasks")).expect(0, "Your best before was");
}

#[test]
fn the_limit_follows_the_machine_only_on_a_board_that_needs_a_large_search() {
    let folder = Folder::new();
    let slowest =
        |rest| folder.kata(&format!("judge --format json {rest}")).json()["slowest"].take();
    let large = slowest("37/rescan");
    assert_eq!(large["board"], crate::line("leetcode-hardest"));
    assert!(large["limit"].as_f64() >= Some(2.0) && large["seconds"].as_f64() > Some(0.0));
    assert_eq!(slowest("37/rescan --time-limit 77")["limit"], 77.0);
    assert_eq!(slowest("36/bitmasks")["limit"], 2.0);
}

#[test]
fn a_failure_shows_a_warning_of_rustcs_and_run_a_command_for_leetcodes_box() {
    let folder = Folder::new();
    let text = "pub fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool {\nreturn true;\nfalse\n}";
    let report = folder.submit("mine", text).expect(1, "line 3: unreachable expression").out;
    assert!(!report.contains("kata check"), "{report}");
    let report = folder.kata("run").out;
    let command = report.lines().find_map(|line| line.trim().strip_prefix("kata check ")).unwrap();
    let rows: Vec<Vec<char>> =
        serde_json::from_str(&folder.kata(&format!("check {command}")).out).unwrap();
    let judged = folder.kata("judge --format json").json();
    assert_eq!(judged["board"], String::from_iter(rows.concat()));
}
