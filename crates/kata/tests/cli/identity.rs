//! An attempt stays itself, whatever becomes of its file's name.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::log::as_if_judged;
use crate::{Folder, IDLE, NO_BOXES, Output, RIGHT_36, line, run, sample, source};

/// These fields of each attempt in the log.
fn logged(folder: &Folder, fields: &[&str]) -> Value {
    let log = folder.kata("log --format json").json();
    let row = |attempt: &Value| Value::from_iter(fields.iter().map(|field| attempt[field].clone()));
    log["attempts"].as_array().unwrap().iter().map(row).collect()
}

fn rename(folder: &Folder, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| folder.path(&format!("attempts/{name}.rs")));
    fs::rename(from, to).unwrap();
}

#[test]
fn a_renamed_attempt_keeps_its_failure_and_its_hint() {
    let folder = Folder::new();
    as_if_judged(&folder, "monday", NO_BOXES);
    folder.kata("hint 36");
    as_if_judged(&folder, "monday", RIGHT_36);
    rename(&folder, "monday", "best");
    folder.kata("judge best").expect(0, "Accepted");

    let fields = ["attempt", "submissions", "hints", "first_passed"];
    assert_eq!(logged(&folder, &fields), json!([["best", 2, 1, false]]));
    folder.kata("diff monday@1 best@2").expect(0, "--- best@1");
    folder.kata("judge monday").expect(2, "is now best");
}

#[test]
fn a_file_that_is_renamed_and_edited_at_once_is_the_same_attempt() {
    let folder = Folder::new();
    as_if_judged(&folder, "monday", RIGHT_36);
    rename(&folder, "monday", "best");
    folder.submit("best", &(sample(RIGHT_36) + "fn more() {}\n"));
    assert_eq!(logged(&folder, &["attempt", "submissions"]), json!([["best", 2]]));
}

#[test]
fn a_blank_attempt_keeps_its_clock_and_its_approach_under_a_new_name() {
    let folder = Folder::new();
    folder.kata("start 36/bitmasks --name monday");
    rename(&folder, "monday", "masks");
    let first_line = folder.read("attempts/masks.rs").lines().next().unwrap().to_owned();
    folder.submit("masks", &format!("{first_line}\n{}", sample(RIGHT_36))).expect(0, "took you");
    assert_eq!(logged(&folder, &["attempt", "approach"]), json!([["masks", "36/bitmasks"]]));
}

#[test]
fn attempts_that_trade_names_keep_their_verdicts() {
    let folder = Folder::new();
    as_if_judged(&folder, "a", NO_BOXES);
    as_if_judged(&folder, "b", RIGHT_36);
    [("a", "c"), ("b", "a"), ("c", "b")].iter().for_each(|(from, to)| rename(&folder, from, to));
    folder.kata("judge a");
    let expected = json!([["b", "Wrong Answer", 1], ["a", "Accepted", 1]]);
    assert_eq!(logged(&folder, &["attempt", "verdict", "submissions"]), expected);
}

#[test]
fn a_name_that_is_started_again_leaves_the_old_submissions_in_reach() {
    let folder = Folder::new();
    folder.kata("start 36 --name monday");
    as_if_judged(&folder, "monday", NO_BOXES);
    as_if_judged(&folder, "monday", RIGHT_36);
    fs::remove_file(folder.path("attempts/monday.rs")).unwrap();
    folder.kata("start 36 --name monday");
    folder.submit("monday", &sample(RIGHT_36));

    let expected = json!([["monday.1", 2], ["monday", 1]]);
    assert_eq!(logged(&folder, &["attempt", "submissions"]), expected);
    folder.kata("judge monday.1@2").expect(0, "Accepted: monday.1@2");
    folder.kata("judge monday.1").expect(2, "its last submission is monday.1@2");
}

#[test]
fn a_solver_in_an_attempt_started_for_36_is_an_untimed_attempt_at_37() {
    let folder = Folder::new();
    folder.kata("start 36/bitmasks --name mine");
    folder.submit("mine", &source("37/propagation")).expect(0, "Accepted");
    let expected = json!([[37, null, null, true]]);
    assert_eq!(logged(&folder, &["problem", "approach", "minutes", "accepted"]), expected);
}

#[test]
fn code_for_the_other_problem_begins_another_attempt() {
    let folder = Folder::new();
    as_if_judged(&folder, "mine", RIGHT_36);
    folder.submit("mine", IDLE);
    folder.kata("judge mine");
    let expected = json!([["mine.1", 36, "Accepted"], ["mine", 37, "Wrong Answer"]]);
    assert_eq!(logged(&folder, &["attempt", "problem", "verdict"]), expected);
}

#[test]
fn a_file_dated_in_the_future_does_not_stay_the_default() {
    let folder = Folder::new();
    folder.write("attempts/future.rs", IDLE);
    let file = File::options().write(true).open(folder.path("attempts/future.rs")).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    folder.kata("start 36 --name today");
    folder.kata("judge").expect(1, "Not started: today");
}

fn git(folder: &Folder, arguments: &str) -> Output {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=kata", "-c", "user.email=kata@example.com"]);
    git.args(["-c", "commit.gpgsign=false"]).args(arguments.split(' '));
    run(git.current_dir(&folder.0))
}

/// Practises on the branches `work` and `home`, and merges the first into the second.
fn merge(folder: &Folder, at_work: impl Fn(), at_home: impl Fn()) -> Output {
    let commit = || {
        git(folder, "add --all").expect(0, "");
        git(folder, "commit --allow-empty -m practice").expect(0, "");
    };
    git(folder, "init -b home").expect(0, "");
    commit();
    git(folder, "checkout -b work").expect(0, "");
    at_work();
    commit();
    git(folder, "checkout home").expect(0, "");
    at_home();
    commit();
    git(folder, "merge --no-edit work")
}

#[test]
fn practice_on_two_branches_merges_under_git() {
    let folder = Folder::new();
    as_if_judged(&folder, "monday", NO_BOXES);
    folder.kata("list");
    let practise = |name, board| {
        as_if_judged(&folder, name, RIGHT_36);
        folder.kata(&format!("case add 36 {board}"));
    };
    merge(&folder, || practise("tuesday", "blog"), || practise("wednesday", "inkala"))
        .expect(0, "");

    let output = folder.kata("log --format json");
    assert_eq!((output.json()["attempts"].as_array().unwrap().len(), &*output.err), (3, ""));
    folder.kata("diff tuesday@1 tuesday").expect(0, "are the same");
    assert_eq!(folder.kata("check cases/36.txt --format line").out.lines().count(), 2);
}

#[rstest]
#[case::the_failure_is_kept("--ours", "monday.1", "monday")]
#[case::the_pass_is_kept("--theirs", "monday", "monday.2")]
fn two_machines_that_each_have_a_monday_have_two_attempts(
    #[case] side: &str,
    #[case] passed: &str,
    #[case] failed: &str,
) {
    let folder = Folder::new();
    let practise = |solution| {
        folder.kata("start 36 --name monday");
        as_if_judged(&folder, "monday", solution);
    };
    merge(&folder, || practise(RIGHT_36), || practise(NO_BOXES)).expect(1, "attempts/monday.rs");
    folder.kata("judge monday").expect(1, "Compile Error");
    git(&folder, &format!("checkout {side} attempts/monday.rs")).expect(0, "");
    folder.kata("judge monday");

    let expected = json!([[passed, "Accepted", 1], [failed, "Wrong Answer", 1]]);
    assert_eq!(logged(&folder, &["attempt", "verdict", "submissions"]), expected);
    folder.kata(&format!("diff {failed}@1 {passed}@1")).expect(0, "@@");
}

#[rstest]
fn cases_in_nine_rows_survive_a_merge(#[values("merge", "diff3")] conflict_style: &str) {
    let folder = Folder::new();
    folder.kata("case add 36 blog");
    // Git takes the seven rows in the middle for lines that the two sides have in common.
    let board = |digit| format!("{digit}{}{digit}", ".".repeat(79));
    let add = |digit| {
        let rows = board(digit).as_bytes().chunks(9).collect::<Vec<_>>().join(&b'\n');
        let rows = String::from_utf8(rows).unwrap();
        folder.write("cases/36.txt", format!("{}\n{rows}\n", folder.read("cases/36.txt")));
        folder.kata("list");
        git(&folder, &format!("config merge.conflictStyle {conflict_style}"));
    };
    merge(&folder, || add(1), || add(2));

    folder.write("all.txt", [line("blog"), board(1), board(2)].join("\n"));
    let output = folder.kata("case add 36 all.txt");
    assert_eq!((output.out.matches("already in").count(), &*output.err), (3, ""));
    folder.kata("case add 36 inkala").expect(0, "added");
}
