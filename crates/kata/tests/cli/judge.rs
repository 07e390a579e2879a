//! `judge`: the text of its reports, and its JSON.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::{Folder, NO_BOXES, RIGHT_36, sample, source};

#[rstest]
#[case("wrong-36/box_index_without_times_three")]
#[case("wrong-37/does_not_undo_the_cell")]
#[case("wrong-37/erases_the_solution")]
#[case("wrong-37/no_box_check")]
#[case("wrong-37/undoes_two_tables")]
fn the_report_reads(#[case] name: &str) {
    let report = Folder::new().submit("mine", &sample(name)).expect(1, "Wrong Answer").out;
    // Each fixture that a learner adds is one more case.
    let cases = report.split([' ', ':']).nth(3).unwrap();
    let report = report.replacen(&format!(" of {cases}:"), " of N:", 1);
    insta::assert_snapshot!(name.replace(['-', '/'], "_"), report);
}

#[test]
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
}

#[test]
fn a_file_with_both_functions_is_judged_for_both() {
    let solver = source("37/fewest-candidates");
    Folder::new()
        .submit("both", &format!("{solver}\n{}", sample(NO_BOXES)))
        .expect(1, "Wrong Answer")
        .expect(1, "r1c2 and r2c3 are both 4");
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
fn accepted_gives_the_time_and_mentions_the_hard_boards_until_they_are_passed() {
    let folder = Folder::new();
    let solver = source("37/propagation");
    folder.kata("start 37 --name one");
    folder.submit("one", &solver).expect(0, "which is now your best").expect(0, "judge one --hard");
    folder.kata("judge one --hard").expect(0, "Next: kata export one");
    folder.kata("start 37 --name two");
    assert!(
        !folder.submit("two", &solver).expect(0, "Your best before was").out.contains("--hard")
    );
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
fn accepted_says_where_it_stands_and_how_to_count_unseen_guesses() {
    let report = Folder::new().submit("mine", &sample("correct/own_grid"));
    report.expect(0, "as long as seen-tables").expect(0, "// kata: guess");
}

#[test]
fn a_failure_shows_a_warning_of_rustcs_and_a_command_for_leetcodes_box() {
    let folder = Folder::new();
    let text = "pub fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool {\nreturn true;\nfalse\n}";
    let report = folder.submit("mine", text).expect(1, "line 3: unreachable expression").out;
    assert!(!report.contains("kata run") && !report.contains("[[\""), "{report}");
    let command = report.lines().find_map(|line| line.trim().strip_prefix("kata check ")).unwrap();
    let rows: Vec<Vec<char>> =
        serde_json::from_str(&folder.kata(&format!("check {command}")).out).unwrap();
    let judged = folder.kata("judge --format json").json();
    assert_eq!(judged["board"], String::from_iter(rows.concat()));
}
