//! `trace`, off a terminal. The player's frames are tested beside its code.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::{Folder, line, sample};

fn traced(text: &str, arguments: &str) -> Value {
    let folder = Folder::new();
    folder.write("mine.rs", text);
    folder.kata(&format!("trace mine.rs --format json {arguments}")).json()["solutions"][0].take()
}

#[rstest]
#[ignore = "it builds five approaches twice"]
fn replaying_the_steps_of_an_approach_solves_the_board(
    #[values("rescan", "seen-tables", "bitmasks", "fewest-candidates", "dancing-links")] name: &str,
) {
    let folder = Folder::new();
    let json = folder.kata(&format!("trace {name} --board blog --format json")).json();
    let trace = &json["solutions"][0];
    assert_eq!([&trace["visible"], &trace["truncated"]], [true, false]);
    let mut cells = line("blog").into_bytes();
    for step in trace["steps"].as_array().unwrap() {
        let [_, row, _, column] = step["cell"].as_str().unwrap().as_bytes() else {
            panic!("{step}")
        };
        cells[usize::from((row - b'1') * 9 + column - b'1')] =
            step["value"].as_str().unwrap().as_bytes()[0];
    }
    assert_eq!(
        String::from_utf8(cells).unwrap(),
        folder.kata("solve blog --format line").out.trim()
    );
}

/// Row order makes 4,208 placements on LeetCode's example, and 51 of them stay.
#[rstest]
fn a_guess_is_the_same_in_every_style(
    #[values("rescanning", "writing_first", "explicit_stack", "never_erasing")] style: &str,
) {
    assert_eq!(traced(&sample(&format!("correct/{style}")), "")["guesses"], 4208 - 51);
}

#[test]
#[ignore = "it prints 250,000 steps"]
fn an_endless_search_is_cut_short() {
    let trace = traced(&sample("wrong-37/retries_the_same_digit"), "");
    assert_eq!(trace["truncated"], true);
    assert!((100_000..=250_000).contains(&trace["steps"].as_array().unwrap().len()));
}

#[test]
fn the_steps_before_a_panic_are_kept() {
    let text = "pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {\n b[0][2] = '4';\n b[9][0] = '1';\n}";
    assert_eq!(traced(text, "")["steps"], json!([{ "line": 2, "cell": "r1c3", "value": "4" }]));
}

#[test]
#[ignore = "searches for a repair"]
fn the_account_says_where_it_went_wrong_and_what_cannot_be_seen() {
    let folder = Folder::new();
    folder.write("attempts/undo.rs", sample("wrong-37/does_not_undo_the_cell"));
    folder.write("attempts/own.rs", sample("correct/own_grid"));
    // The account names the repair's line only once a search has found it.
    folder.kata("judge undo").expect(1, "Something is missing");
    insta::assert_snapshot!(
        folder.kata("trace undo own --board leetcode-example").expect(0, "grid of its own").out
    );
}

#[test]
fn the_picture_is_small_has_no_script_and_replaces_only_its_like() {
    let folder = Folder::new();
    folder.write("attempts/a&b.rs", sample("correct/writing_first"));
    let arguments = "trace a&b rescan seen-tables --board inkala --svg";
    for _ in 0..2 {
        folder.kata(&format!("{arguments} race.svg")).expect(0, "The race is in race.svg");
    }
    let svg = folder.read("race.svg");
    // A viewer without animation shows what is not hidden, and takes one place for each text.
    let still = svg.lines().filter(|line| !line.starts_with("<g display='none'"));
    let places = still.flat_map(|line| line.split("<text x='").skip(1));
    let places = Vec::from_iter(places.filter_map(|text| text.split('\'').next()));
    assert!(places.len() > 2 * 81 && places.iter().all(|x| !x.contains(' ')), "{places:?}");
    assert!(svg.len() < 500_000 && svg.contains("a&amp;b") && !svg.contains("<script"));

    folder.write("logo.svg", "precious");
    folder.kata(&format!("{arguments} logo.svg")).expect(2, "not one of kata's");
    assert_eq!(folder.read("logo.svg"), "precious");
}
