//! `compare`. No test here depends on how long anything takes.

use pretty_assertions::assert_eq;

use crate::{Folder, IDLE, line, sample};

#[test]
fn own_boards_are_measured_and_unfair_ones_left_out() {
    let folder = Folder::new();
    folder.write("boards.txt", [line("blog"), line("two-ones"), line("norvig-hard")].join("\n"));
    let output =
        folder.kata("compare 37 seen-tables dancing-links --boards boards.txt --format json");
    let json = output.expect(0, "left out 2 of 3 boards").json();
    let [tables, links] = [0, 1].map(|row| &json["solutions"][row]);
    assert_eq!(tables["guesses"], 13_474.0);
    assert_eq!(tables["peak_heap"], 0);
    assert!(links["peak_heap"].as_u64() > Some(10_000));
    assert!(tables["ratio"] == 1.0 || links["ratio"] == 1.0);
}

/// Row order needs over a billion placements for this board, so no machine is fast enough.
#[test]
#[ignore = "it waits for the time limit"]
fn a_slow_or_wrong_solution_does_not_stop_the_rest() {
    let folder = Folder::new();
    folder.write("attempts/a&b.rs", IDLE);
    let arguments = "compare 37 a&b seen-tables simd --boards row-order-trap --chart chart.svg";
    let table =
        folder.kata(&format!("{arguments} --format markdown")).expect(0, r"a\&b: Wrong Answer").out;
    let rows: Vec<&str> = table.lines().skip(2).collect();
    assert!(rows[1].contains("too slow") && rows[2].contains(" 1× "), "{table}");
    assert!(folder.read("chart.svg").contains("a&amp;b"));
}

#[test]
#[ignore = "it builds every approach"]
fn the_table_has_every_approach_and_no_empty_column() {
    let table = Folder::new().kata("compare 36").expect(0, "adversarial").out;
    let approaches = kata::problem::Approach::all(kata::problem::Problem::ValidSudoku);
    assert_eq!(table.matches("Accepted").count(), approaches.len(), "{table}");
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
    assert!(!table.contains("guesses"), "{table}");
    assert!(
        table.lines().any(|row| row.starts_with("seen-tables") && row.contains(" 1× ")),
        "{table}"
    );
}

#[test]
fn a_sentence_splits_an_attempts_time_into_guesses_and_their_cost() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample("correct/rescanning"));
    let text = folder.kata("compare 37 mine --boards leetcode-example").out.replace("\n  ", " ");
    let sentence = text.lines().last().unwrap();
    let start = "mine makes the same 4,157 guesses as seen-tables, and each costs";
    assert!(sentence.starts_with(start) && sentence.ends_with(" as much."), "{text}");
}

#[test]
fn it_says_when_it_leaves_older_attempts_out() {
    let folder = Folder::new();
    let add = |name| folder.write(&format!("attempts/{name}.rs"), sample(crate::RIGHT_36));
    ["a", "b", "c"].into_iter().for_each(add);
    // It stops at the missing file, so nothing need be timed.
    let said = || folder.kata("compare 36 --boards missing.txt").err;
    assert!(!said().contains("leaves out"));
    add("d");
    assert!(
        said().contains("leaves out 1 older attempt. To compare one, name it: kata compare 36 a")
    );
}

#[test]
fn a_marker_at_the_end_of_a_line_counts_the_guesses_in_another_grid() {
    let folder = Folder::new();
    let marked = "grid[cell] = digit; // kata: guess";
    folder.write(
        "attempts/mine.rs",
        sample("correct/own_grid").replace("grid[cell] = digit;", marked),
    );
    let arguments = "compare 37 mine --boards leetcode-example";
    folder.kata(arguments).expect(0, "`// kata: guess` line: mine.");
    assert_eq!(
        folder.kata(&format!("{arguments} --format json")).json()["solutions"][0]["guesses"],
        4208.0
    );
}

#[test]
fn guesses_seen_on_the_board_are_not_set_against_those_at_a_marker() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample("correct/forced_cells_with_a_trail"));
    let text = folder.kata("compare 37 mine propagation --boards inkala").out;
    let sentence = text.split_once("\nmine makes ").unwrap().1;
    assert!(sentence.contains("of seen-tables"), "{text}");
}

#[test]
#[ignore = "it runs rustc many times"]
fn own_cases_count_and_the_advice_works_as_printed() {
    let folder = Folder::new();
    // It is wrong on one board alone, which is not among the built-in cases.
    let own = format!("987654321123456789{}", ".".repeat(63));
    let trap = "if board[0][0] == '9' && board[1][8] == '9' && board[2] == ['.'; 9] && board[0][1] == '8' { return true; }";
    let text = sample(crate::RIGHT_36).replacen("-> bool {", &format!("-> bool {{ {trap}"), 1);
    folder.submit("mine", &text).expect(0, "Accepted");
    folder.kata(&format!("case add 36 {own}")).expect(0, "added");
    let table = folder.kata("compare 36 mine").expect(0, "mine: Wrong Answer").out;
    let advice = table.lines().last().unwrap().trim().strip_prefix("kata ").unwrap();
    folder.kata(advice).expect(1, "Wrong Answer: mine");
}

#[test]
fn a_chart_does_not_replace_another_file() {
    let folder = Folder::new();
    folder.write("logo.svg", "precious");
    folder.kata("compare 36 --chart logo.svg").expect(2, "not one of kata's charts");
    assert_eq!(folder.read("logo.svg"), "precious");
}

#[test]
fn an_attempt_at_an_approach_is_set_beside_it() {
    let folder = Folder::new();
    folder.kata("start 37/fewest-candidates --name mine");
    folder.write("attempts/mine.rs", sample("correct/rescanning"));
    let text = folder.kata("compare 37 mine --boards blog").out.replace("\n  ", " ");
    assert!(text.contains("13,474 guesses to the 30 of fewest-candidates"), "{text}");
}
