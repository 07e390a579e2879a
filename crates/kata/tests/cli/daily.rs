//! The daily command, `cargo test`, run on a practice folder of the test's own.

use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::{Folder, NO_BOXES, Output, RIGHT_36, kata, run, sample, top};

/// The command that `cargo test` ends with. The tests in `cargo.rs` go through Cargo itself.
fn harness(practice: &Path, arguments: &str) -> Command {
    let mut harness = kata(&format!("test-harness {arguments}"));
    harness.current_dir(top()).env("KATA_DIR", practice);
    harness.env("CARGO", env!("CARGO")).env("CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR"));
    harness
}

pub fn test(practice: &Path, arguments: &str) -> Output {
    run(&mut harness(practice, arguments))
}

#[test]
fn the_last_attempt_ends_the_output_and_an_older_failure_is_one_line() {
    let folder = Folder::new();
    folder.kata("start 37 --name blank");
    folder.submit("old", &sample("wrong-36/ignores_nine"));
    folder.write("attempts/today.rs", sample(NO_BOXES));

    let text = test(folder.0.path(), "")
        .expect(101, "test old ... FAILED: Wrong Answer, missed-clash")
        .out;
    assert!(text.contains("test blank ... ignored, not started"), "{text}");
    assert!(!text.contains("Wrong Answer: old"), "{text}");
    let report = folder.kata("judge today").out.replace(" kata ", " cargo kata ");
    assert!(text.trim_end().ends_with(report.trim_end()), "{text}");

    test(folder.0.path(), "old").expect(101, "Wrong Answer: old");
    test(folder.0.path(), "--list --ignored --format terse").expect(0, "blank: test");
}

#[test]
fn an_older_failure_is_named_under_an_accepted_report_whatever_the_flags() {
    let folder = Folder::new();
    folder.write("attempts/old.rs", "fn is_valid_sudoku( {");
    folder.kata("judge old").expect(1, "Compile Error");
    folder.write("attempts/today.rs", sample(RIGHT_36));
    let flags =
        "--no-capture --nocapture --show-output --test-threads=1 --color never -q old today";
    let text = test(folder.0.path(), flags).expect(101, "Accepted: today").out;
    let ending = text.split_once("Accepted: today").unwrap().1;
    assert!(ending.contains("because of old.") && ending.contains("old.rs"), "{text}");
    test(folder.0.path(), "--skip old").expect(0, "1 passed");
}

#[test]
fn an_attempt_is_run_again_only_when_it_or_the_cases_change() {
    let folder = Folder::new();
    let mark = folder.path("has-run");
    let leaves_a_mark = |answer: bool| {
        format!(
            "fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool {{ std::fs::create_dir({mark:?}).ok(); {answer} }}"
        )
    };
    let is_run = || {
        test(folder.0.path(), "").expect(101, "Wrong Answer: mine");
        std::fs::remove_dir(&mark).is_ok()
    };
    folder.write("attempts/mine.rs", leaves_a_mark(true));
    assert_eq!([is_run(), is_run()], [true, false]);
    folder.kata("case add 36 two-ones").expect(0, "added");
    assert_eq!([is_run(), is_run()], [true, false]);
    folder.write("attempts/mine.rs", leaves_a_mark(false));
    assert!(is_run());
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["submissions"], 2);
}

#[test]
fn the_tests_inside_an_attempt_run_under_the_limits() {
    let tests = r#"
        #[cfg(test)]
        mod tests {
            use pretty_assertions::assert_eq;

            #[rstest::rstest]
            #[case::blog("blog")]
            #[case::clash("box-clash")]
            fn is_valid(#[case] name: &str) {
                assert_eq!(super::is_valid_sudoku(&sudoku_fixtures::board(name)), true);
            }

            #[test]
            fn never_ends() {
                loop {}
            }
        }"#;
    let folder = Folder::new();
    folder.write("attempts/mine.rs", crate::source("36/bitmasks") + tests);
    let text = test(folder.0.path(), "").expect(101, "Time Limit Exceeded").out;
    let results: Vec<&str> = text.lines().filter(|line| line.starts_with("test mine")).collect();
    assert_eq!(
        results,
        [
            "test mine::tests::is_valid::case_1_blog ... ok",
            "test mine::tests::is_valid::case_2_clash ... FAILED",
            "test mine::tests::never_ends ... FAILED",
            "test mine ... ok",
        ]
    );
}

#[test]
fn a_syntax_error_fails_its_own_attempt_only() {
    let folder = Folder::new();
    folder.write("attempts/right.rs", sample(RIGHT_36));
    folder.write("attempts/broken.rs", "fn is_valid_sudoku( {");
    test(folder.0.path(), "")
        .expect(101, "test broken ... FAILED: Compile Error")
        .expect(101, "test right ... ok");
}
