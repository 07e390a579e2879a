//! `check` and `solve`.

use std::io::Read;
use std::process::Stdio;

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::Board;

use crate::{Folder, NO_BOXES, line, run, sample};

const BLOG_SOLVED: &str =
    "519748632783652419426139875357986241264317598198524367975863124832491756641275983";

fn folder_with(names: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("boards.txt", names.iter().map(|name| line(name) + "\n").collect::<String>());
    folder
}

#[rstest]
#[case::blog("blog", 0, "unique", "The answer to 36 is true.")]
#[case::box_clash(
    "box-clash",
    1,
    "invalid",
    "r1c2 and r2c3 are both 4, in box 1.\nThe answer to 36 is false."
)]
#[case::norvig_impossible("norvig-impossible", 0, "unsolvable", "valid does not mean solvable")]
#[case::norvig_hard("norvig-hard", 0, "multiple", "not a fair case for 37")]
fn check_says_what_and_why(
    #[case] name: &str,
    #[case] code: i32,
    #[case] word: &str,
    #[case] why: &str,
) {
    let folder = folder_with(&[name]);
    let expected = format!("{} {word}\n", line(name));
    folder.write("printed.txt", folder.kata("check boards.txt").expect(code, why).out);
    assert_eq!(folder.kata("check printed.txt --format line").out, expected);
}

#[test]
fn solve_goes_on_past_a_failure_and_keeps_the_order() {
    let folder = folder_with(&["two-ones", "blog", "valid-but-unsolvable"].repeat(3000));
    let output = folder
        .kata("solve boards.txt --format line")
        .expect(1, "line 9000: the board is valid, but");
    assert!(output.out == format!("invalid\n{BLOG_SOLVED}\nunsolvable\n").repeat(3000));
}

#[test]
fn solve_says_when_it_picked_one_of_several() {
    let output =
        folder_with(&["norvig-hard"]).kata("solve boards.txt --format line").expect(0, "several");
    let answer: Board = output.out.trim_end().parse().unwrap();
    let board = sudoku_fixtures::board("norvig-hard");
    assert_eq!(sudoku_fixtures::check_solution(&board, &answer.to_rows()), Ok(()));
}

#[rstest]
fn a_solution_reads_back(#[values("grid", "line", "leetcode")] format: &str) {
    let folder = folder_with(&["blog", "blog"]);
    folder.write("solved.txt", folder.kata(&format!("solve boards.txt --format {format}")).out);
    let input = std::fs::File::open(folder.path("solved.txt")).unwrap();
    let output = run(folder.command("check --format line").stdin(input));
    assert_eq!(output.out, format!("{BLOG_SOLVED} unique\n").repeat(2));
}

#[rstest]
#[case::empty_input("-", "standard input: it is empty")]
#[case::binary("binary", "binary: line 1: this is binary data")]
#[case::folder(".", "this is a folder")]
#[case::missing("missing", "missing: ")]
fn unreadable_input_is_named(#[case] file: &str, #[case] words: &str) {
    let folder = Folder::new();
    folder.write("binary", [0x7f, 0, 0xff]);
    assert_eq!(folder.kata(&format!("solve {file}")).expect(2, words).out, "");
}

#[rstest]
fn a_board_left_out_is_named(#[values("check", "solve", "case add 37")] command: &str) {
    let folder = Folder::new();
    folder.write("pasted.txt", format!("{}\nOutput: {BLOG_SOLVED}\n", line("blog")));
    let output = folder.kata(&format!("{command} pasted.txt")).expect(0, "left out");
    let note = "pasted.txt: line 2: left out a board, because it is labelled as an answer\n";
    assert_eq!(output.err, note);
}

#[test]
fn a_column_of_solutions_is_named_as_a_range_of_lines() {
    let folder = Folder::new();
    let row = format!("{},{BLOG_SOLVED}\n", line("blog"));
    folder.write("table.csv", format!("puzzle,solution\n{}", row.repeat(30)));
    let output = folder.kata("solve table.csv --format line").expect(0, "lines 2 to 31: left out");
    assert_eq!((output.out.lines().count(), output.err.lines().count()), (30, 1));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = folder_with(&["blog"; 5000]);
    let mut command = folder.command("solve boards.txt --format line");
    let mut kata = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    kata.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = kata.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_fixture_or_a_typed_board_stands_for_a_file_that_does_not_exist() {
    let folder = Folder::new();
    for board in ["blog", &line("blog")] {
        assert_eq!(folder.kata(&format!("solve {board} --format line")).out.trim(), BLOG_SOLVED);
    }
    folder.kata("case add 37 inkala").expect(0, "added");
    folder.write("blog", line("two-ones"));
    folder.kata("check blog").expect(1, "invalid");
}

#[rstest]
#[ignore = "a long search for a repair"]
#[case::validator(NO_BOXES)]
#[ignore = "a long search for a repair"]
#[case::solver("wrong-37/never_tries_nine")]
#[ignore = "a long search for a repair"]
#[case::output_beside_the_state("wrong-37/no_box_check")]
#[ignore = "a long search for a repair"]
#[case::board_beside_the_state("wrong-37/undoes_two_tables")]
#[ignore = "a long search for a repair"]
#[case::output_that_is_no_board("wrong-37/writes_bytes")]
#[case::prints("runaway/shows_only_this_boards_prints")]
fn a_report_reads_as_its_failing_board(#[case] name: &str) {
    let folder = Folder::new();
    folder.write("report.txt", folder.submit("mine", &sample(name)).out);
    let board = &folder.kata("judge --format json").json()["board"];
    let crate::Output { out: read, err, .. } = folder.kata("check report.txt --format line");
    assert!(err.lines().all(|line| line.ends_with("under a drawn board")), "{err}");
    assert_eq!(read.lines().map(|line| &line[..81]).collect::<Vec<_>>(), [board.as_str().unwrap()]);
}
