//! The log. The folder `format-1` stands for what learners have stored, so it must never change.

use std::fs::{self, File};
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{Folder, NO_BOXES, RIGHT_36, run, sample, top};

const FORMAT_1_FILES: [&str; 6] = [
    "attempts/blank.rs",
    "attempts/mod.rs",
    "attempts/monday.rs",
    "cases/36.txt",
    "cases/37.txt",
    "log.jsonl",
];

fn format_1() -> Folder {
    let folder = Folder::new();
    for file in FORMAT_1_FILES {
        folder.write(file, fs::read(top().join("crates/kata/tests/format-1").join(file)).unwrap());
    }
    folder
}

fn submissions(folder: &Folder, name: &str) -> serde_json::Value {
    folder.kata(&format!("log {name} --format json")).json()["attempts"][0]["submissions"].take()
}

#[test]
fn format_1_opens_whole() {
    let output = format_1().kata("log");
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out.split_once("\n\n").unwrap().0);
}

#[test]
fn format_1_is_not_rewritten_or_counted_twice() {
    let folder = format_1();
    let old = folder.read("log.jsonl");
    folder.kata("judge blank").expect(1, "Not started");
    folder.kata("judge monday").expect(0, "Accepted");
    assert_eq!(folder.read("log.jsonl"), old);

    folder.submit("monday", &format!("\n\n{}", folder.read("attempts/monday.rs"))).expect(0, "");
    assert_eq!(submissions(&folder, "monday"), 2);
    folder.submit("monday", &sample(NO_BOXES)).expect(1, "Wrong Answer");
    assert_eq!(submissions(&folder, "monday"), 3);
    assert!(folder.read("log.jsonl").starts_with(&old));
    folder.kata("judge monday@1").expect(2, "format 1 kept only its verdict");
}

#[test]
fn a_torn_line_costs_only_itself() {
    let folder = format_1();
    let torn =
        [folder.read("log.jsonl").as_bytes(), b"{\"version\":3}\n{\"version\":1,\"ti\xc3"].concat();
    folder.write("log.jsonl", &torn);
    folder.kata("start 36 --name after");
    let output = folder
        .kata("log --format json")
        .expect(0, "line 14 is damaged")
        .expect(0, "line 13 is in format 3");
    assert_eq!(output.json()["attempts"].as_array().unwrap().last().unwrap()["attempt"], "after");
    assert!(fs::read(folder.path("log.jsonl")).unwrap().starts_with(&torn));
}

#[test]
fn nothing_is_logged_while_another_program_holds_the_lock() {
    let folder = Folder::new();
    folder.write("log.jsonl", "");
    let log = File::open(folder.path("log.jsonl")).unwrap();
    log.lock().unwrap();
    folder.kata("start 36 --name mine").expect(0, "has it locked").expect(0, "mine.rs");
    drop(log);
    assert_eq!(folder.read("log.jsonl"), "");
}

#[test]
fn only_a_change_to_the_code_is_a_submission() {
    let folder = Folder::new();
    let wrong = sample(NO_BOXES);
    folder.submit("old", &wrong);
    folder.submit("new", &sample(RIGHT_36));
    let tidied = format!("// Note: boxes\n// count too\n\n{}", wrong.replace("    ", "\t"));
    folder.submit("old", &tidied);
    folder.submit("old", "");
    folder.write("attempts/old.rs", tidied);

    let record = &folder.kata("log old --format json").json()["attempts"][0];
    assert_eq!([&record["submissions"], &record["note"]], [&json!(1), &json!("boxes count too")]);
    folder.kata("export").expect(0, "This is new. Its verdict is Accepted.");
}

#[test]
fn a_submission_outlives_its_attempt_and_judging_it_logs_nothing() {
    let folder = Folder::new();
    folder.submit("mine", &format!("// Note: boxes\n\n{}", sample(NO_BOXES)));
    folder.submit("mine", &format!("// Note: boxes too\n\n{}", sample(RIGHT_36)));
    fs::remove_file(folder.path("attempts/mine.rs")).unwrap();
    let log = folder.read("log.jsonl");

    folder.kata("judge mine@1").expect(1, "Wrong Answer: mine@1");
    folder.kata("judge mine@2").expect(0, "Accepted: mine@2");
    folder.kata("diff mine@1 mine@2").expect(0, "+// Note: boxes too");
    folder.kata("judge mine@3").expect(2, "2 submissions");
    folder.kata("log 36").expect(0, "missed-clash").expect(0, "Note: boxes too");
    assert_eq!(folder.read("log.jsonl"), log);
}

#[test]
fn a_deleted_blank_attempt_has_no_row() {
    let folder = Folder::new();
    folder.kata("start 36 --name gone");
    folder.kata("start 37 --name kept");
    fs::remove_file(folder.path("attempts/gone.rs")).unwrap();
    assert!(!folder.kata("log").expect(0, "kept").out.contains("gone"));
}

#[test]
fn practice_on_two_branches_merges_under_git() {
    let folder = Folder::new();
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=kata", "-c", "user.email=kata@example.com"]);
        git.args(["-c", "commit.gpgsign=false"]).args(arguments.split(' '));
        run(git.current_dir(&folder.0)).expect(0, "")
    };
    let practise = |name: &str, solution: &str| {
        folder.submit(name, &sample(solution));
        git("add --all");
        git("commit -m practice");
    };
    git("init -b home");
    practise("monday", NO_BOXES);
    git("checkout -b work");
    practise("tuesday", RIGHT_36);
    git("checkout home");
    practise("wednesday", RIGHT_36);
    git("merge --no-edit work");

    let output = folder.kata("log --format json");
    assert_eq!((output.json()["attempts"].as_array().unwrap().len(), &*output.err), (3, ""));
    folder.kata("judge tuesday@1").expect(0, "Accepted");
}
