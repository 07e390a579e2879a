//! What Cargo makes of a broken attempt, on a copy of its package without the harness.

use std::fs;
use std::process::Command;

use crate::{in_workspace, run};

const ATTEMPT: &str = "
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let unused = 1;
        for row in board.iter() { board[0][0] = row[0]; }
    }";

#[test]
fn an_attempt_is_seen_by_check_but_not_by_test_or_fmt() {
    let read = |file| fs::read_to_string(in_workspace("crates/practice").join(file)).unwrap();
    let manifest = read("Cargo.toml").split("[dev-dependencies]").next().unwrap().to_string()
        + "[workspace.lints]\n[workspace.package]\nversion = '0.1.0'\nedition = '2024'\nrust-version = '1.89'\n";
    let copy = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("Cargo.toml", manifest.as_str()),
        ("editor.rs", &read("editor.rs")),
        ("tests/attempts.rs", "fn main() {}\n"),
        ("attempts/mod.rs", "mod monday;\n"),
        ("attempts/monday.rs", ATTEMPT),
    ] {
        let path = copy.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let cargo = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&copy).env("CARGO_TARGET_DIR", copy.path().join("target"));
        cargo
    };

    let check = cargo().args(["check", "--all-targets"]).output().unwrap();
    let messages = String::from_utf8_lossy(&check.stderr);
    assert!(messages.contains("E0502") && messages.contains("unused variable"), "{messages}");
    run(cargo().arg("test"));
    run(cargo().args(["fmt", "--check"]));
}
