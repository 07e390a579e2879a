//! `run`.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{Folder, NO_BOXES, line, run, sample};

#[test]
fn an_accepted_solution_shows_its_prints_and_dbg_names_its_file() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("correct/with_debug_prints"));
    folder.kata("run mine.rs").expect(0, "Its stdout:").expect(0, "[mine.rs:20:");
    let json = folder.kata("run mine.rs --board blog --format json").json();
    assert_eq!([&json["board"], &json["verdict"]], [&json!(line("blog")), &json!("Accepted")]);
    assert_eq!(json["answer"], folder.kata("solve blog --format line").out.trim());
    assert_eq!(json["answer"], json["expected"]);
    assert!(json["output"].as_str().unwrap().contains("[mine.rs:20:"));
}

#[test]
fn the_board_is_the_last_that_failed_or_else_the_example() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(NO_BOXES));
    assert_eq!(folder.kata("run --format json").json()["board"], line("leetcode-example"));
    let failing = folder.kata("judge --format json").json()["board"].take();
    let json = folder.kata("run --format json").expect(1, "Wrong Answer").json();
    assert_eq!(
        [&json["board"], &json["answer"], &json["expected"]],
        [&failing, &json!(true), &json!(false)]
    );
}

#[test]
fn a_wrong_output_stands_beside_the_board_and_above_the_expected_one() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("wrong-37/stops_when_stuck"));
    insta::assert_snapshot!(folder.kata("run mine.rs --board blog").expect(1, "").out);
}

#[test]
fn the_program_for_a_debugger_is_kept_and_runs_on_the_board() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("correct/rescanning"));
    let text = folder.kata("run mine.rs --board blog --debug").expect(0, "rust-lldb -o").out;
    let program = text.rsplit_once(" -o run ").unwrap().1.trim().trim_matches('\'');
    let rows = run(&mut Command::new(program)).expect(0, "").out;
    assert_eq!(rows.replace('\n', ""), folder.kata("solve blog --format line").out.trim());
}
