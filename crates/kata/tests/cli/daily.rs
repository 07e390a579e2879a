//! The daily command, `cargo test`, run on a practice folder of the test's own.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::{Folder, NO_BOXES, Output, RIGHT_36, run, sample, top};

fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split_whitespace()).current_dir(top());
    cargo
}

pub fn test(practice: &Path, arguments: &str) -> Output {
    run(cargo(&format!("test --quiet -p practice -- {arguments}")).env("KATA_DIR", practice))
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

/// Cargo builds a crate again for each set of features that it is asked for.
#[test]
fn no_crate_is_built_twice_by_the_daily_commands() {
    let mut builds = BTreeSet::new();
    for selection in ["", "--workspace", "-p practice", "-p kata -e normal,build"] {
        let tree = run(&mut cargo(&format!("tree --prefix none --format {{p}}|{{f}} {selection}")));
        let lines = tree.expect(0, "sudoku-board").out.replace(" (*)", "");
        builds.extend(lines.lines().filter(|line| !line.is_empty()).map(String::from));
    }
    let mut crates = BTreeSet::new();
    let again = builds.iter().filter(|build| !crates.insert(build.split_once('|').unwrap().0));
    assert_eq!(again.collect::<Vec<_>>(), [""; 0]);
}
