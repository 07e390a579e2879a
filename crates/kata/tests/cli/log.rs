//! The log. The folders `format-1`, `format-2` and `format-3` stand for what learners have stored,
//! so they must never change.

use std::fs::{self, File};
use std::path::Path;

use chrono::Local;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{Folder, NO_BOXES, RIGHT_36, sample, top};

fn stored(format: u8) -> Folder {
    fn copy(from: &Path, to: &Path) {
        if from.is_file() {
            return fs::copy(from, to).map(drop).unwrap();
        }
        fs::create_dir_all(to).unwrap();
        for name in from.read_dir().unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    }
    let folder = Folder::new();
    copy(&top().join(format!("crates/kata/tests/format-{format}")), folder.0.path());
    folder
}

/// Saves a sample for 36 as the attempt, and logs its verdict without the cost of judging it.
pub fn as_if_judged(folder: &Folder, name: &str, sample_name: &str) {
    let log = fs::read_to_string(folder.path("log.jsonl")).unwrap_or_default();
    let mut events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let earlier = events.rfind(|event| event["attempt"] == name);
    let source = String::from_iter(sample_name.bytes().map(|byte| format!("{byte:02x}")));
    let event = json!({
        "version": 3, "time": Local::now(), "event": "judged", "attempt": name, "problem": 36,
        "id": earlier.map_or(json!(name), |mut event| event["id"].take()),
        "verdict": if sample_name.starts_with("wrong") { "Wrong Answer" } else { "Accepted" },
        "source": source, "note": "", "hard": false,
    });
    folder.write(&format!("attempts/{name}.rs"), sample(sample_name));
    folder.write(&format!("submissions/{source}.rs"), sample(sample_name));
    folder.write("log.jsonl", format!("{log}{event}\n"));
}

fn submissions(folder: &Folder, name: &str) -> Value {
    folder.kata(&format!("log {name} --format json")).json()["attempts"][0]["submissions"].take()
}

#[test]
fn format_1_opens_whole() {
    let output = stored(1).kata("log");
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out.split_once("\n\n").unwrap().0);
}

#[test]
fn format_1_is_not_rewritten_or_counted_twice() {
    let folder = stored(1);
    let old = folder.read("log.jsonl");
    folder.kata("judge blank").expect(1, "Not started");
    folder.kata("judge monday").expect(0, "Accepted");
    assert_eq!(folder.read("log.jsonl"), old);

    folder.submit("monday", &format!("\n\n{}", folder.read("attempts/monday.rs"))).expect(0, "");
    assert_eq!(submissions(&folder, "monday"), 2);
    folder.submit("monday", &sample(RIGHT_36)).expect(0, "Accepted");
    assert_eq!(submissions(&folder, "monday"), 3);
    assert!(folder.read("log.jsonl").starts_with(&old));
    folder.kata("judge monday@1").expect(2, "format 1 kept only its verdict");
}

#[test]
fn format_2_opens_whole() {
    let folder = stored(2);
    let output = folder.kata("log");
    assert_eq!(output.err, "");
    insta::assert_snapshot!(output.out.split_once("\n\n").unwrap().0);
    folder.kata("diff monday@1 monday.1@2").expect(0, "-fn is_valid_sudoku( {\n+// Note: three");
    folder.kata("diff monday@2 monday").expect(0, "are the same");
    folder.kata("case add 36 two-ones").expect(0, "already in");
}

#[test]
fn an_attempt_in_format_2_goes_on_under_a_new_name() {
    let folder = stored(2);
    let old = folder.read("log.jsonl");
    folder.kata("judge monday --hard").expect(0, "Accepted");
    assert_eq!(folder.read("log.jsonl"), old);

    fs::rename(folder.path("attempts/monday.rs"), folder.path("attempts/best.rs")).unwrap();
    folder.kata("list");
    folder.submit("best", &sample(RIGHT_36));
    assert_eq!(submissions(&folder, "best"), 3);
    assert!(folder.read("log.jsonl").starts_with(&old));
}

/// `format-3.json` is what the release that wrote the folder made of it.
#[test]
fn format_3_opens_whole() {
    let folder = stored(3);
    let (log, output) = (folder.read("log.jsonl"), folder.kata("log --format json"));
    let released: Value = serde_json::from_str(include_str!("../format-3.json")).unwrap();
    assert_eq!((&output.json()["attempts"], &*output.err), (&released, ""));
    folder.kata("diff monday@1 best@2").expect(0, "+// Note: three boxes to a row");
    folder.kata("diff best@2 best").expect(0, "are the same");
    folder.kata("case add 37 inkala").expect(0, "already in");
    folder.kata("judge blank").expect(1, "Not started");
    folder.kata("judge tuesday").expect(1, "Not started");
    assert_eq!(folder.read("log.jsonl"), log);
}

#[test]
fn a_submission_is_what_was_compiled() {
    let folder = Folder::new();
    let (end, helper) = ("// @lc code=end\n", "fn helper() {}\n");
    let text = |rest: &str| format!("// @lc code=start\n{}{rest}", sample(RIGHT_36));
    folder.submit("mine", &text(&format!("{end}{helper}")));
    folder.submit("mine", &text(&format!("{end}fn main() {{}}")));
    assert_eq!(submissions(&folder, "mine"), 1);
    folder.submit("mine", &text(&format!("{helper}{end}")));
    assert_eq!(submissions(&folder, "mine"), 2);
}

#[test]
fn a_comma_that_decides_whether_it_compiles_makes_a_submission() {
    let folder = Folder::new();
    let text = |value| format!("{}const ONE: (u8,) = {value};", sample(RIGHT_36));
    folder.submit("mine", &text("(1)")).expect(1, "Compile Error");
    folder.submit("mine", &text("(1,)")).expect(0, "Accepted");
    assert_eq!(submissions(&folder, "mine"), 2);
}

#[test]
fn a_pass_counts_only_under_the_usual_time_limit() {
    let folder = Folder::new();
    let counts = || {
        let log = folder.kata("log --format json").json();
        ["accepted", "first_passed"].map(|field| log["attempts"][0][field] == true)
    };
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    folder.kata("judge --time-limit 30").expect(0, "Accepted");
    assert_eq!(counts(), [true, false]);
    folder.kata("log").expect(0, "Accepted with 30 s");
    folder.kata("review").expect(0, "due tomorrow").expect(0, "the usual time limit");
    folder.kata("judge").expect(0, "Accepted");
    assert_eq!(counts(), [true, true]);
}

#[test]
fn a_torn_line_costs_only_itself() {
    let folder = stored(1);
    let torn =
        [folder.read("log.jsonl").as_bytes(), b"{\"version\":4}\n{\"version\":1,\"ti\xc3"].concat();
    folder.write("log.jsonl", &torn);
    folder.kata("start 36 --name after");
    let output = folder
        .kata("log --format json")
        .expect(0, "line 14 is damaged")
        .expect(0, "line 13 is in format 4");
    assert_eq!(output.json()["attempts"].as_array().unwrap().last().unwrap()["attempt"], "after");
    assert!(fs::read(folder.path("log.jsonl")).unwrap().starts_with(&torn));
}

#[test]
#[ignore = "waits five seconds for the lock"]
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
#[ignore = "it runs rustc many times"]
fn only_a_change_to_the_code_is_a_submission() {
    let folder = Folder::new();
    as_if_judged(&folder, "old", NO_BOXES);
    as_if_judged(&folder, "new", RIGHT_36);
    let tidied =
        format!("// Note: boxes\n// count too\n\n{}", sample(NO_BOXES).replace("    ", "\t"));
    folder.submit("old", &tidied);
    folder.submit("old", "");
    folder.write("attempts/old.rs", tidied);

    let record = &folder.kata("log old --format json").json()["attempts"][0];
    assert_eq!([&record["submissions"], &record["note"]], [&json!(1), &json!("boxes count too")]);
    folder.kata("export").expect(0, "This is new. Its verdict is Accepted.");
}

#[test]
#[ignore = "it runs rustc many times"]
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
