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
    assert!(wrong["diagnosis"]["text"].as_str().unwrap().contains("4,208 placements"));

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
