//! The log. `FORMAT_1` stands for what learners have stored, so it must never change.

use pretty_assertions::assert_eq;

use crate::{Folder, IDLE, PATIENT};

const FORMAT_1: &str = r#"{"version":1,"time":"2020-01-02T09:00:00+01:00","attempt":"gone","problem":37,"event":"started"}
{"version":1,"time":"2020-01-02T09:05:00+01:00","attempt":"gone","problem":null,"event":"judged","source":"00000000000000aa","verdict":"Compile Error","note":""}
{"version":1,"time":"2020-01-02T09:12:30+01:00","attempt":"gone","problem":37,"event":"judged","source":"00000000000000bb","verdict":"Accepted","note":""}
{"version":1,"time":"2020-01-02T09:20:00+01:00","attempt":"gone","problem":37,"event":"judged","source":"00000000000000bb","verdict":"Time Limit Exceeded","note":"undo \u001b it"}
"#;

#[test]
fn format_1_is_read_whole() {
    let folder = Folder::new();
    folder.write("log.jsonl", FORMAT_1);
    let output =
        folder.kata("log").expect(0, "37 Sudoku Solver: best time 12.5 minutes, last practised");
    let row: Vec<&str> = output.out.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row, ["2020-01-02", "gone", "(37)", "12.5", "2", "failed", "undo", r"\u{1b}", "it"]);
    assert_eq!(output.err, "");
}

#[test]
fn a_torn_line_costs_only_itself() {
    let folder = Folder::new();
    let torn = [FORMAT_1.as_bytes(), b"{\"version\":2}\n{\"version\":1,\"ti\xc3"].concat();
    folder.write("log.jsonl", &torn);
    folder.kata("start 36 --name after");
    let output = folder
        .kata("log --format json")
        .expect(0, "line 6 is damaged")
        .expect(0, "line 5 is in format 2");
    assert_eq!(output.json()["attempts"][0]["submissions"], 2);
    assert_eq!(output.json()["attempts"][1]["attempt"], "after");
    assert!(std::fs::read(folder.path("log.jsonl")).unwrap().starts_with(&torn));
}

#[test]
fn a_version_counts_once_even_when_two_judges_see_it_at_once() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", format!("// Note: guess, then undo\n{IDLE}"));
    let judge = || folder.kata(&format!("judge {PATIENT}")).expect(1, "1 blank is left");
    std::thread::scope(|scope| [scope.spawn(judge), scope.spawn(judge)].map(drop));
    assert_eq!(folder.read("log.jsonl").lines().count(), 1);

    std::fs::remove_file(folder.path("attempts/mine.rs")).unwrap();
    folder.kata("log").expect(0, "guess, then undo");
}
