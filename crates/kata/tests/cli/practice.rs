//! Starting, judging, exporting, and own cases.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, IDLE, line, run, source};

#[test]
fn an_attempt_goes_from_blank_to_accepted_to_a_paste() {
    let folder = Folder::new();
    let path = folder.kata("start 37").expect(0, "37-20").out.trim().to_owned();
    folder.kata("judge").expect(1, "Not started: 37-20");

    folder.write(&path, IDLE);
    let json = folder.kata("judge --format json").expect(1, "").json();
    assert_eq!(json["verdict"], "Wrong Answer");
    let blanks = |field: &str| json[field].as_str().unwrap().matches('.').count();
    assert_eq!(["board", "original_board"].map(blanks), [1, 1]);

    folder.write(&path, source("37/propagation"));
    folder.kata(&format!("judge {path}")).expect(0, "Accepted: 37-20");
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
#[case::approach_to_start("start 37/dancing", "37/dancing-links")]
#[case::escaping_name("start 37 --name ../up", "cannot name an attempt")]
#[case::reserved_name("start 37 --name mod", "cannot name an attempt")]
#[case::approach("export 37/dancing", "37/dancing-links")]
#[case::ambiguous("export seen-tables", "36/seen-tables")]
#[case::file("judge missing.rs", "missing.rs: ")]
#[case::no_attempt("judge", "there is no attempt")]
#[case::time_limit("judge --time-limit 0", "from 0.01 to 3600")]
#[case::submission("judge monday@1", "monday@1")]
#[case::no_search("trace 36/bitmasks", "has no search to watch")]
#[case::unfair_board("run 37/rescan --board two-ones", "invalid")]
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
#[ignore = "it fills a new cache"]
fn a_crate_that_cannot_be_fetched_is_named() {
    let folder = Folder::new();
    folder.write("mine.rs", format!("use itertools::Itertools;\n{}", source("36/bitmasks")));
    let mut command = folder.command("judge mine.rs");
    command.env("CARGO_HOME", folder.path("cargo")).env("CARGO_NET_OFFLINE", "true");
    run(command.env("KATA_CACHE", folder.path("cache")))
        .expect(2, "cannot fetch or build the crate itertools");
}

#[test]
fn hints_come_one_at_a_time() {
    let folder = Folder::new();
    let hints = |arguments| folder.kata(arguments).out.lines().count();
    assert_eq!(["hint 36", "hint 37 3", "hint 37 99"].map(hints), [1, 3, 5]);

    folder.kata("start 37");
    let all = Folder::new().kata("hint 37 2").out;
    assert_eq!([folder.kata("hint").out, folder.kata("hint").out].concat(), all);
}

#[rstest]
fn a_blank_attempt_is_not_started_everywhere(#[values("judge", "run", "trace")] command: &str) {
    let folder = Folder::new();
    folder.kata("start 37 --name blank");
    let text = folder.kata(command).out;
    assert!(text.contains("Not started: blank") && !text.contains("Error"), "{text}");
    folder.kata("compare 37 blank --boards blog").expect(0, "blank: Not Started");
    assert!(!folder.kata(&format!("{command} --format json")).out.contains("Error"));
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["submissions"], 0);
}

#[rstest]
fn the_template_states_the_task(#[values(36, 37)] problem: u8) {
    let folder = Folder::new();
    folder.kata(&format!("start {problem} --name new"));
    let text = folder.read("attempts/new.rs");
    insta::assert_snapshot!(format!("template_{problem}"), text.split_once('\n').unwrap().1);
}

#[test]
fn a_missing_semicolon_in_the_template_is_the_only_error() {
    let folder = Folder::new();
    folder.kata("start 36 --name typo");
    let text = folder.read("attempts/typo.rs").replace("todo!()", "let n = 1\n        n == 1");
    let report = folder.submit("typo", &text).expect(1, "expected `;`").out;
    assert!(!report.contains("cannot find"), "{report}");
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
    folder.kata("judge mine.rs").expect(1, "(one of your own cases), shrunk");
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

#[rstest]
fn a_case_is_read_whatever_the_file_ends_in(
    #[values("Stdout\nhello", "Output", "# expected", "Solutions")] ending: &str,
) {
    let folder = Folder::new();
    folder.write("cases/36.txt", format!("{}\n{ending}\n", line("blog")));
    // A solution of the board above is what a label most easily takes for an answer.
    let solution = folder.kata("solve blog --format line").out;
    folder.kata(&format!("case add 36 {solution}")).expect(0, "added");
    folder.kata("check cases/36.txt --format line").expect(0, solution.trim());
}

#[test]
fn a_board_that_is_left_out_of_the_cases_is_named() {
    let folder = Folder::new();
    folder.write("cases/36.txt", format!("{}\n# {}\n", line("blog"), line("inkala")));
    for command in ["judge 36/bitmasks", "case add 36 two-ones"] {
        let warning = folder.kata(command).expect(0, "").err;
        assert_eq!(warning.matches("36.txt: line 2: left out a board").count(), 1, "{warning}");
    }
}
