//! Practising a chosen approach, and the hints.

use kata::problem::{Approach, Problem};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, RIGHT_36, sample, source};

#[test]
fn every_approach_starts_with_its_idea_and_gives_its_own_hints() {
    for approach in Problem::ALL.into_iter().flat_map(Approach::all) {
        let folder = Folder::new();
        folder.kata(&format!("start {approach} --name mine")).expect(0, "mine.rs");
        let text = folder.read("attempts/mine.rs");
        assert!(text.contains(approach.idea()) && text.matches("fn ").count() == 1, "{text}");

        assert!(approach.is_reference() || approach.trap().is_some(), "{approach}");

        let hints = approach.hints();
        assert!(hints.len() >= 3, "{approach}");
        assert_eq!(folder.kata("hint").out, format!("1. {}\n", hints[0]));
        assert_eq!(folder.kata("hint mine").out, format!("2. {}\n", hints[1]));
        folder.kata("hint mine 99").expect(0, &format!("For an answer: kata export {approach}"));
    }
}

#[test]
fn hints_are_the_numbered_steps_at_the_end_of_the_file() {
    let hints = |source| Approach { problem: Problem::ValidSudoku, name: "new", source }.hints();
    let with =
        "// An idea.\nfn f() {}\n\n// Hints\n// 1. Count to\n//    9. Then stop.\n// 2. Rest.\n";
    assert_eq!(hints(with), ["Count to 9. Then stop.", "Rest."]);
    assert_eq!(hints("// An idea.\nfn f() {}\n"), [""; 0]);
}

#[test]
fn the_trap_is_one_paragraph_of_the_header() {
    let trap = |source| Approach { problem: Problem::ValidSudoku, name: "new", source }.trap();
    let with = "// An idea.\r\n//\r\n// Trap: mind\r\n// the gap.\r\n//\r\n// More.\r\n";
    assert_eq!(trap(with).unwrap(), "mind the gap.");
    assert_eq!(trap("// An idea.\nfn f() {}\n"), None);
}

/// The slow attempt is the approach itself, solving each hard board thirty times. No load on the
/// machine can make that look like under three.
#[rstest]
#[case::as_fast(1, false)]
#[case::slower_on_hard_boards(30, true)]
fn an_attempt_far_slower_than_its_approach_is_pointed_to_the_trap(
    #[case] repeats: usize,
    #[case] is_pointed: bool,
) {
    let folder = Folder::new();
    folder.kata("start 37/dancing-links --name mine");
    let solve = "Links::new(board).search(board);";
    let again = format!(
        "if board.concat().iter().filter(|&&cell| cell != '.').count() == 21 {{
            for _ in 1..{repeats} {{ let board = &mut board.clone(); {solve} }}
        }}"
    );
    let text = source("37/dancing-links").replace(solve, &format!("{again} {solve}"));
    let report = folder.submit("mine", &text).expect(0, "as long as dancing-links").out;
    let said = ["trap: put nodes back", "kata diff mine"].map(|words| report.contains(words));
    assert_eq!(said, [is_pointed; 2], "{report}");
}

/// Row order needs over a billion placements for this board, so no machine is fast enough.
#[rstest]
#[case::passes("fewest-candidates", true)]
#[case::fails_too("seen-tables", false)]
fn a_time_out_is_pointed_to_the_trap_if_the_approach_passes_the_board(
    #[case] approach: &str,
    #[case] is_pointed: bool,
) {
    let folder = Folder::new();
    folder.kata(&format!("start 37/{approach} --name mine"));
    folder.kata("case add 37 row-order-trap");
    folder.write("attempts/mine.rs", source("37/seen-tables"));
    let report = folder.kata("judge --time-limit 0.2").expect(1, "Time Limit Exceeded").out;
    let said = ["which passes this board", "lesson's trap"].map(|words| report.contains(words));
    assert_eq!(said, [is_pointed; 2], "{report}");
}

#[test]
fn the_hints_of_the_problem_count_but_do_not_skip_those_of_the_approach() {
    let folder = Folder::new();
    folder.kata("start 37/dancing-links");
    folder.kata("hint 37 2").expect(0, "2. Write a recursive helper");
    folder.kata("hint").expect(0, "1. A solution meets 324 constraints");
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["hints"], 3);
}

#[test]
fn an_attempt_is_set_beside_its_approach_and_timed_against_it() {
    let folder = Folder::new();
    let practise = |subject, name| {
        folder.kata(&format!("start {subject} --name {name}"));
        folder.submit(name, &sample(RIGHT_36))
    };
    practise("36", "plain");
    practise("36/bitmasks", "first").expect(0, "which is now your best");
    practise("36/bitmasks", "second").expect(0, "Your best before");
    folder.kata("diff second").expect(0, "--- 36/bitmasks\n+++ second\n");

    let log = folder.kata("log --format json").json();
    let approaches = [0, 1].map(|index| log["attempts"][index]["approach"].as_str());
    assert_eq!(approaches, [None, Some("36/bitmasks")]);
}

#[test]
#[ignore = "it runs rustc many times"]
fn a_repair_gives_two_hints_for_each_version_and_uses_up_no_other() {
    let folder = Folder::new();
    let wrong = sample("wrong-36/box_index_without_times_three");
    folder.kata("start 36/bitmasks --name mine");
    folder.kata("hint").expect(0, "1. Remember");
    folder.submit("mine", &wrong);
    let kind = folder.kata("hint mine").expect(0, "The change").out;
    folder.write("attempts/mine.rs", format!("{wrong}// Note: the boxes?\n"));
    folder.kata("hint").expect(0, "\n-").expect(0, "/ 3 * 3");
    folder.kata("hint").expect(0, "2. Keep three arrays");

    let changed = format!("{wrong}fn more() {{}}\n");
    folder.write("attempts/mine.rs", &changed);
    assert_eq!(folder.kata("hint").out, kind);
    assert_eq!(folder.read("attempts/mine.rs"), changed);
    let attempt = &folder.kata("log --format json").json()["attempts"][0];
    assert_eq!([&attempt["hints"], &attempt["submissions"]], [5, 1]);
}

#[test]
fn a_file_gets_the_hints_of_its_repair_too() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("wrong-36/box_index_without_times_three"));
    for words in ["The change", "/ 3 * 3", "1. Only the givens"] {
        folder.kata("hint mine.rs").expect(0, words);
    }
}
