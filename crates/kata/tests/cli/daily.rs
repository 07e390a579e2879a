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
#[ignore = "it runs rustc many times"]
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
#[ignore = "it runs rustc many times"]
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

/// A folder with one attempt, `mine`, which is right and has these tests inside it.
fn with_tests(tests: &str) -> Folder {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", crate::source("36/bitmasks") + tests);
    folder
}

/// The line of each test of the attempt `mine`.
fn results(output: &Output) -> Vec<&str> {
    output.out.lines().filter_map(|line| line.strip_prefix("test mine")).collect()
}

#[test]
#[ignore = "it waits for the time limit"]
fn the_tests_inside_an_attempt_run_under_the_limits() {
    let folder = with_tests("#[test] fn ends() {} #[test] fn never_ends() { loop {} }");
    let output = test(folder.0.path(), "").expect(101, "Time Limit Exceeded");
    assert_eq!(results(&output), ["::ends ... ok", "::never_ends ... FAILED", " ... ok"]);
}

#[test]
fn an_ignored_test_runs_when_it_is_asked_for() {
    let folder = with_tests(r#"#[test] #[ignore] fn slow() { panic!("it has run") }"#);
    let test = |arguments| test(folder.0.path(), arguments);
    assert_eq!(results(&test("").expect(0, "")), ["::slow ... ignored", " ... ok"]);
    assert_eq!(results(&test("--ignored").expect(101, "it has run")), ["::slow ... FAILED"]);
    assert_eq!(results(&test("--include-ignored")), ["::slow ... FAILED", " ... ok"]);

    // These are nextest's calls. It knows a result only by the exit status.
    assert_eq!(test("--list --format terse --ignored").out, "mine::slow: test\n");
    test("--exact mine::slow --nocapture --ignored").expect(101, "it has run");
}

#[test]
fn an_attempt_that_is_not_started_is_ignored_and_never_passes() {
    let folder = Folder::new();
    folder.kata("start 37 --name blank");
    test(folder.0.path(), "").expect(0, "0 passed; 0 failed; 1 ignored");
    test(folder.0.path(), "--ignored").expect(101, "test blank ... FAILED: Not Started");
}

#[test]
fn a_failing_test_gives_its_reason() {
    let folder = with_tests(
        r#"#[test] #[should_panic] fn calm() {}
        #[test] #[should_panic(expected = "one thing")] fn other() { panic!("another") }
        #[test] fn talkative() { print!("{}", "words\n".repeat(99)); panic!("at last") }"#,
    );
    test(folder.0.path(), "")
        .expect(101, "mine::calm failed:\nnote: test did not panic as expected")
        .expect(101, "one thing")
        .expect(101, "at last");
}

#[cfg(unix)]
#[test]
#[ignore = "has Cargo build the crates for tests"]
fn the_crates_for_tests_work_whichever_compiler_judges() {
    let folder = with_tests(
        r#"#[rstest::rstest]
        #[case::blog("blog")]
        #[case::clash("box-clash")]
        fn is_valid(#[case] name: &str) {
            pretty_assertions::assert_eq!(is_valid_sudoku(&sudoku_fixtures::board(name)), true);
        }"#,
    );
    // Like any other version of rustc, it cannot read what Cargo has built.
    folder.script("rustc", r#"case "$*" in *=rstest=*) exit 1 ;; esac; exec rustc "$@""#);
    let output = run(harness(folder.0.path(), "").env("KATA_RUSTC", folder.path("rustc")));
    assert_eq!(
        results(&output),
        ["::is_valid::case_1_blog ... ok", "::is_valid::case_2_clash ... FAILED", " ... ok"]
    );
}

#[test]
#[ignore = "has Cargo build the crates for tests"]
fn each_attempt_has_snapshots_of_its_own() {
    let snapshot = |text| format!("#[test] fn shown() {{ insta::assert_snapshot!({text:?}) }}");
    let folder = with_tests(&snapshot("one"));
    folder.write("attempts/37-other.rs", sample(RIGHT_36) + &snapshot("two"));
    let test = |update| run(harness(folder.0.path(), "::shown").env("INSTA_UPDATE", update));
    test("no").expect(101, "0 passed; 2 failed");
    test("always").expect(0, "2 passed");
    test("no").expect(0, "2 passed");
    assert!(folder.read("attempts/snapshots/attempt_mine__shown.snap").ends_with("\none\n"));
}

#[test]
fn the_harness_is_no_command_that_a_user_sees() {
    for arguments in ["--help", "completions bash"] {
        assert!(!Folder::new().kata(arguments).expect(0, "review").out.contains("harness"));
    }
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
