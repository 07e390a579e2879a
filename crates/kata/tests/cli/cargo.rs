//! What Cargo builds and starts for `cargo test`. The harness's own work is tested in `daily.rs`.

use std::fs;
use std::path::Path;
use std::process::Command;

use kata::run::libraries::{CRATES, Crate};
use pretty_assertions::assert_eq;

use crate::{Folder, NO_BOXES, run, sample, top};

fn cargo(folder: &Path, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split_whitespace()).current_dir(folder);
    cargo.env_remove("KATA_DIR").env_remove("KATA_CACHE");
    cargo
}

#[test]
fn the_packages_of_plain_cargo_test_depend_on_nothing_of_the_tool() {
    let tree = run(&mut cargo(&top(), "tree --prefix none")).expect(0, "your-attempts v").out;
    let is_of_tool = |line: &&str| line.starts_with("kata v") || line.starts_with("sudoku-board v");
    assert_eq!(tree.lines().find(is_of_tool), None);
}

#[test]
fn the_editor_has_the_crates_that_leetcode_offers() {
    let manifest = fs::read_to_string(top().join("crates/practice/Cargo.toml")).unwrap();
    for Crate { name, version } in &CRATES {
        assert!(manifest.contains(&format!("{name} = \"{version}\"")), "{name} {version}");
    }
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn from_another_folder_the_tool_is_built_for_the_first_attempt_and_in_the_target_folder() {
    let folder = Folder::new();
    for path in ["Cargo.toml", "Cargo.lock", "README.md", ".cargo", "fixtures", "crates"] {
        copy(&top().join(path), &folder.path("checkout").join(path));
    }
    fs::remove_dir_all(folder.path("checkout/crates/practice/attempts")).unwrap();
    let test = |arguments: &str| {
        let places = "--manifest-path checkout/Cargo.toml --target-dir built";
        run(&mut cargo(folder.0.path(), &format!("test {places} --test attempts {arguments}")))
    };

    test("").expect(0, "You have no attempt yet");
    assert_eq!(test("-- --list").expect(0, "").out, "");
    let tool = folder.path("built/debug/kata").with_extension(std::env::consts::EXE_EXTENSION);
    assert!(!tool.exists());

    let attempt = "checkout/crates/practice/attempts/mine.rs";
    folder.write(attempt, sample(NO_BOXES) + "#[rstest::rstest] fn own() {}");
    test("").expect(101, "test mine::own ... ok").expect(101, "Wrong Answer: mine");
    test("mine::").expect(0, "1 passed; 0 failed");
    assert!(tool.exists() && !folder.path("checkout/target/debug").exists());

    let list = || folder.read("checkout/crates/practice/attempts/mod.rs");
    assert!(list().contains("mine.rs"));
    fs::remove_file(folder.path(attempt)).unwrap();
    test("").expect(0, "You have no attempt yet");
    assert_eq!(list().lines().count(), 1);
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}
