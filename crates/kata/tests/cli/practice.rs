//! Starting, judging, exporting, and own cases.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, IDLE, PATIENT, line, run, source};

#[test]
fn an_attempt_goes_from_blank_to_accepted_to_a_paste() {
    let folder = Folder::new();
    let path = folder.kata("start 37").expect(0, "37-20").out.trim().to_owned();
    folder.kata(&format!("judge {PATIENT}")).expect(1, "It is not started");

    folder.write(&path, IDLE);
    let json = folder.kata(&format!("judge {PATIENT} --format json")).expect(1, "").json();
    assert_eq!(json["verdict"], "Wrong Answer");
    assert_eq!(json["original_board"], line("leetcode-example"));
    assert_eq!(json["board"].as_str().unwrap().matches('.').count(), 1);

    folder.write(&path, source("37/propagation"));
    folder.kata(&format!("judge {PATIENT} {path}")).expect(0, "Accepted: 37-20");
    assert_eq!(folder.kata("export").out, folder.kata("export 37/propagation").out);

    let record = &folder.kata("log --format json").json()["attempts"][0];
    assert_eq!(record["submissions"], 2);
    assert_eq!(record["first_passed"], false);
    assert!(record["minutes"].is_number());
}

#[test]
fn start_never_overwrites() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", "precious");
    folder.write("attempts/mod.rs", "precious");
    folder.kata("start 36 --name mine").expect(2, "exists already");
    assert_ne!(folder.kata("start 36").out, folder.kata("start valid-sudoku").out);
    assert_eq!(folder.read("attempts/mine.rs"), "precious");
    assert_eq!(folder.read("attempts/mod.rs"), "precious");
}

#[test]
fn the_list_for_editors_follows_the_folder() {
    let folder = Folder::new();
    folder.kata("start 36 --name gone");
    folder.kata("start 37 --name kept");
    std::fs::remove_file(folder.path("attempts/gone.rs")).unwrap();
    let list = folder.kata("list --format json").json();
    assert_eq!(
        list.as_array().unwrap().last().unwrap(),
        &serde_json::json!({"id": "kept", "kind": "attempt"})
    );
    assert!(folder.read("attempts/mod.rs").ends_with("\n#[path = \"kept.rs\"]\nmod attempt_1;\n"));
}

#[rstest]
#[case::problem("start 38", "36 (valid-sudoku) and 37 (sudoku-solver)")]
#[case::escaping_name("start 37 --name ../up", "cannot name an attempt")]
#[case::reserved_name("start 37 --name mod", "cannot name an attempt")]
#[case::approach("export 37/dancing", "37/dancing-links")]
#[case::ambiguous("export seen-tables", "36/seen-tables")]
#[case::file("judge missing.rs", "missing.rs: ")]
#[case::no_attempt("judge", "there is no attempt")]
#[case::time_limit("judge --time-limit 0", "from 0.01 to 3600")]
#[case::other_problem("compare 37 36/bitmasks", "does not solve problem 37")]
fn a_wrong_call_is_explained(#[case] arguments: &str, #[case] words: &str) {
    assert_eq!(Folder::new().kata(arguments).expect(2, words).out, "");
}

#[test]
fn a_missing_compiler_is_named() {
    run(Folder::new().command("judge 36/bitmasks").env("KATA_RUSTC", "no-such-rustc"))
        .expect(2, "The judge needs rustc");
}

#[test]
fn a_crate_that_cannot_be_fetched_is_named() {
    let folder = Folder::new();
    folder.write("mine.rs", format!("use itertools::Itertools;\n{IDLE}"));
    let mut command = folder.command("judge mine.rs");
    command.env("CARGO_HOME", folder.path("cargo")).env("CARGO_NET_OFFLINE", "true");
    run(command.env("KATA_CACHE", folder.path("cache")))
        .expect(2, "cannot fetch or build the crate itertools");
}

#[test]
fn hints_come_one_at_a_time() {
    let hints = |arguments| Folder::new().kata(arguments).out.lines().count();
    assert_eq!(["hint 36", "hint 37 3", "hint 37 99"].map(hints), [1, 3, 5]);
}

#[test]
fn own_cases_are_kept_once_and_run_first() {
    let folder = Folder::new();
    folder.write(
        "cases/37.txt",
        format!("# By hand, with no line end:\n{}", line("seventeen-clues")),
    );
    folder.write("new.txt", [line("inkala"), line("norvig-hard"), line("inkala")].join("\n"));
    let output =
        folder.kata("case add 37 new.txt").expect(2, "line 2: the board has several solutions");
    output.expect(2, "Line 3: already in");
    assert!(folder.read("cases/37.txt").ends_with(&format!(
        "{}\n{}\n",
        line("seventeen-clues"),
        line("inkala")
    )));

    folder.write("mine.rs", IDLE);
    folder
        .kata(&format!("judge {PATIENT} mine.rs"))
        .expect(1, "one of your own cases, shrunk from 64 blanks");
}

#[rstest]
#[case::damaged(line("blog")[1..].into(), "37.txt: line 1: the board has 80 cells")]
#[case::unfair(line("two-ones"), "37.txt: line 1: this is no case for 37, since it is invalid")]
#[case::no_board("lost".into(), "37.txt: no board found")]
fn a_bad_cases_file_is_reported_and_kept(#[case] text: String, #[case] words: &str) {
    let folder = Folder::new();
    folder.write("cases/37.txt", &text);
    folder.write("new.txt", line("inkala"));
    folder.kata("judge 37/propagation").expect(2, words);
    folder.kata("case add 37 new.txt").expect(2, words);
    assert_eq!(folder.read("cases/37.txt"), text);
}

#[test]
fn watch_sees_a_save_by_renaming() {
    let folder = Folder::new();
    folder.write("mine.rs", IDLE);
    let mut command = folder.command(&format!("judge mine.rs --watch {PATIENT}"));
    let mut kata = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(kata.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut verdicts = lines.filter(|line| line.ends_with(": mine.rs"));

    let first = verdicts.next();
    folder.write("mine.tmp", source("37/propagation"));
    std::fs::rename(folder.path("mine.tmp"), folder.path("mine.rs")).unwrap();
    let second = verdicts.next();
    kata.kill().and_then(|()| kata.wait()).unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["Wrong Answer: mine.rs", "Accepted: mine.rs"]);
}
