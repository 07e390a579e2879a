//! Practising a chosen approach, and the hints.

use kata::problem::{Approach, Problem};
use pretty_assertions::assert_eq;

use crate::{Folder, RIGHT_36, sample};

#[test]
fn every_approach_starts_with_its_idea_and_gives_its_own_hints() {
    for approach in Problem::ALL.into_iter().flat_map(Approach::all) {
        let folder = Folder::new();
        folder.kata(&format!("start {approach} --name mine")).expect(0, "mine.rs");
        let text = folder.read("attempts/mine.rs");
        assert!(text.contains(approach.idea()) && text.matches("fn ").count() == 1, "{text}");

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
