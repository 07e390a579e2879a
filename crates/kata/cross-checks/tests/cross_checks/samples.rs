//! Plain `cargo test` fails every wrong sample of the project, and passes every right one.
//!
//! Each sample stands in for the function of its problem's crate, under that crate's own file of
//! tests and the workspace's profile. They all go in one package, so that one build is enough.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{in_workspace, run};

/// Folders of `crates/kata/tests`.
const RIGHT: [&str; 2] = ["solutions/correct", "drafts/mended"];
const WRONG: [&str; 4] = ["solutions/wrong-36", "solutions/wrong-37", "mistakes", "drafts"];

/// These give only right answers, but slowly. Whether they pass depends on the machine.
const ONLY_SLOW: [&str; 7] = [
    "builds_a_set_for_every_check",
    "own_grid_on_hard_boards",
    "right_with_saved_copies",
    "right_with_zero_as_blank",
    "right_without_erasing",
    "row_order_on_hard_boards",
    "slow_on_leetcode_board",
];

struct Sample {
    path: PathBuf,
    /// Unique, and the start of the name of each of its tests.
    module: String,
    source: String,
    is_right: bool,
}

#[test]
#[ignore = "builds every sample, and waits for the endless ones"]
fn only_the_right_samples_pass() {
    let samples = samples();
    let tests = build(&samples);
    let mut misjudged = Vec::new();
    for sample in &samples {
        let output = Command::new(&tests).arg(format!("{}::", sample.module)).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        assert!(text.contains("running 6 tests"), "{text}");
        assert!(text.lines().count() < 100, "{} gets too long a report:\n{text}", sample.module);
        let result = text.trim_end().lines().last().unwrap();
        println!("{}: {result}", sample.path.file_name().unwrap().display());
        if output.status.success() != sample.is_right {
            misjudged.push(format!("{}:{text}", sample.path.display()));
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.concat());
    println!("All {} samples were judged rightly.", samples.len());
}

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for folder in RIGHT.into_iter().chain(WRONG) {
        let files = in_workspace("crates/kata/tests").join(folder).read_dir().unwrap();
        let mut paths: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        paths.sort();
        assert!(!paths.is_empty(), "{folder} has no samples");
        for path in paths {
            let source = fs::read_to_string(&path).unwrap();
            let is_only_slow = ONLY_SLOW.iter().any(|name| path.ends_with(format!("{name}.rs")));
            if !is_only_slow && !source.contains("// verdict: Compile Error") {
                let module = format!("sample_{}", samples.len());
                samples.push(Sample { path, module, source, is_right: RIGHT.contains(&folder) });
            }
        }
    }
    samples
}

/// Returns the program that has the tests of all the samples.
fn build(samples: &[Sample]) -> PathBuf {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples");
    fs::create_dir_all(&package).unwrap();
    let mut modules = String::from("#![allow(warnings)]\n");
    for sample in samples {
        fs::write(package.join(&sample.module).with_extension("rs"), sample.with_tests()).unwrap();
        modules += &format!("mod {};\n", sample.module);
    }
    fs::write(package.join("lib.rs"), modules).unwrap();
    fs::write(package.join("Cargo.toml"), manifest()).unwrap();
    fs::copy(in_workspace("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&package).args(["test", "--lib", "--offline", "--target-dir=target"]);
    let messages = run(cargo.args(["--no-run", "--message-format=json-render-diagnostics"]));
    let programs = messages.lines().map(|line| serde_json::from_str(line).unwrap());
    let mut programs = programs
        .filter_map(|message: serde_json::Value| message["executable"].as_str().map(PathBuf::from));
    programs.next().unwrap()
}

/// The package has the name of a problem's crate, so that it gets the same profile.
fn manifest() -> String {
    let workspace = fs::read_to_string(in_workspace("Cargo.toml")).unwrap();
    let profile = &workspace[workspace.find("[profile.").unwrap()..];
    let fixtures = in_workspace("fixtures");
    format!(
        r#"package = {{ name = "sudoku-solver", edition = "2024" }}
        lib.path = "lib.rs"
        workspace = {{}}

        [dependencies]
        pretty_assertions = "*"
        rstest = {{ version = "*", default-features = false }}
        sudoku-fixtures.path = {fixtures:?}

        {profile}"#
    )
}

impl Sample {
    /// The crate's file of tests, and after it a module that has the crate's name. A sample that
    /// declares a `Solution` of its own hides the one that it is given.
    fn with_tests(&self) -> String {
        let (package, function, signature) = if self.source.contains("fn is_valid_sudoku") {
            ("valid-sudoku", "is_valid_sudoku", "(board: &Vec<Vec<char>>) -> bool")
        } else {
            ("sudoku-solver", "solve_sudoku", "(board: &mut Vec<Vec<char>>)")
        };
        let tests = in_workspace(&format!("crates/{package}/tests/{function}.rs"));
        let tests = fs::read_to_string(tests).unwrap();

        let source = &self.source;
        let (owner, part) = match source.split_once("impl Solution") {
            Some((_, rest)) => ("Solution::", rest),
            None => ("", source.as_str()),
        };
        let parameter = part.split(&format!("fn {function}(")).nth(1).unwrap();
        let is_borrowed = parameter.split(')').next().unwrap().contains('&');
        let board = if is_borrowed { "board" } else { "board.clone()" };
        let module = package.replace('-', "_");
        format!(
            "{tests}
            mod {module} {{
                pub use sample::call as {function};
                struct Solution;
                mod sample {{
                    {source}
                    use super::*;
                    pub fn call{signature} {{ {owner}{function}({board}) }}
                }}
            }}"
        )
    }
}
