//! The deep tests of the two problems. Their own crates keep only a few quick ones.

mod adding_an_approach;
mod approach_files;
mod checks;
mod editor;
mod failures;
mod pastes;
mod samples;
mod solver;
mod validator;

use std::path::{Path, PathBuf};
use std::time::Duration;

/// For each test that calls code which a learner may rewrite. None needs more than a few seconds.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A path from the root of the workspace.
fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

/// Runs a command that must succeed, and returns its standard output.
#[track_caller]
fn run(command: &mut std::process::Command) -> String {
    let output = command.output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout.into_owned()
}
