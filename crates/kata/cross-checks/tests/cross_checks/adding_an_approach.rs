//! Follows `docs/adding-an-approach.md` on a copy of each problem's crate, with the page's code.

use std::fs;
use std::path::Path;
use std::process::Command;

use rstest::rstest;

use crate::{in_workspace, run};

/// The exports are what `kata export` prints for two attempts in LeetCode's form.
#[rstest]
#[case::problem_36(
    "valid-sudoku",
    include_str!("exports/36.txt"),
    r#"print!("{}", (approach.is_valid_sudoku)(&board));"#,
    "true"
)]
#[case::problem_37(
    "sudoku-solver",
    include_str!("exports/37.txt"),
    r#"(approach.solve_sudoku)(&mut board); print!("{}", String::from_iter(&board[0]));"#,
    "519748632"
)]
fn an_exported_attempt_becomes_an_approach(
    #[case] package: &str,
    #[case] export: &str,
    #[case] call: &str,
    #[case] expected: &str,
) {
    let copy = tempfile::tempdir().unwrap();
    let copy = copy.path();
    copy_folder(&in_workspace(&format!("crates/{package}/src")), copy);
    follow_the_page(&copy.join("approaches"), export);
    // Only the approaches must be free of warnings, since a learner may have rewritten the root.
    let root = fs::read_to_string(copy.join("lib.rs")).unwrap();
    let strict = "#[deny(missing_docs, unused)] pub mod approaches;";
    fs::write(copy.join("lib.rs"), root.replace("pub mod approaches;", strict)).unwrap();

    let board = sudoku_fixtures::blog_board();
    let main = format!(
        r#"fn main() {{
            let approach = problem::approaches::ALL.iter().find(|row| row.name == "my-idea").unwrap();
            assert_eq!(approach.source, include_str!("approaches/my_idea.rs"));
            let mut board = {board:?}.map(Vec::from).to_vec();
            {call}
        }}"#
    );
    fs::write(copy.join("main.rs"), main).unwrap();

    let rustc = |arguments: &str| {
        run(Command::new("rustc")
            .current_dir(copy)
            .arg("--edition=2024")
            .args(arguments.split(' ')))
    };
    rustc("lib.rs --crate-type=lib --crate-name=problem");
    rustc("main.rs --extern=problem=libproblem.rlib");
    assert_eq!(run(&mut Command::new(copy.join("main"))), expected);
}

fn follow_the_page(approaches: &Path, export: &str) {
    let page = fs::read_to_string(in_workspace("docs/adding-an-approach.md")).unwrap();
    let row = page.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();

    fs::write(approaches.join("my_idea.rs"), export).unwrap();
    let list = fs::read_to_string(approaches.join("mod.rs")).unwrap();
    let list = list.replacen("approaches! {\n", &format!("approaches! {{\n{row}"), 1);
    fs::write(approaches.join("mod.rs"), list).unwrap();
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}
