//! `compare`. No test here depends on how long anything takes.

use pretty_assertions::assert_eq;

use crate::{Folder, IDLE, line};

#[test]
fn own_boards_are_measured_and_unfair_ones_left_out() {
    let folder = Folder::new();
    folder.write("boards.txt", [line("blog"), line("two-ones"), line("norvig-hard")].join("\n"));
    let output =
        folder.kata("compare 37 seen-tables dancing-links --boards boards.txt --format json");
    let json = output.expect(0, "left out 2 of 3 boards").json();
    let [tables, links] = [0, 1].map(|row| &json["solutions"][row]);
    assert_eq!(tables["guesses"], 13_528.0);
    assert_eq!(tables["peak_heap"], 0);
    assert!(links["peak_heap"].as_u64() > Some(10_000));
    assert!(tables["ratio"] == 1.0 || links["ratio"] == 1.0);
}

#[test]
fn a_slow_or_wrong_solution_does_not_stop_the_rest() {
    let folder = Folder::new();
    folder.write("attempts/a&b.rs", IDLE);
    folder.write("boards.txt", line("row-order-trap"));
    let arguments = "compare 37 a&b seen-tables propagation --boards boards.txt --chart chart.svg";
    let table =
        folder.kata(&format!("{arguments} --format markdown")).expect(0, r"a\&b: Wrong Answer").out;
    let rows: Vec<&str> = table.lines().skip(2).collect();
    assert!(rows[1].contains("too slow") && rows[2].contains(" 1× "), "{table}");
    assert!(folder.read("chart.svg").contains("a&amp;b"));
}

#[test]
fn the_table_has_every_approach_and_fits_100_columns() {
    let table = Folder::new().kata("compare 36").expect(0, "adversarial").out;
    let approaches = kata_judge::Solution::approaches(kata_judge::Problem::ValidSudoku);
    assert_eq!(table.matches("Accepted").count(), approaches.len(), "{table}");
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
}

#[test]
fn a_chart_does_not_replace_another_file() {
    let folder = Folder::new();
    folder.write("logo.svg", "precious");
    folder.kata("compare 36 --chart logo.svg").expect(2, "not one of kata's charts");
    assert_eq!(folder.read("logo.svg"), "precious");
}
