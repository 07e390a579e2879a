//! The `kata` command, run as a user would, in an empty folder.

mod boards;
mod cargo;
mod compare;
#[cfg(unix)]
mod crashes;
mod daily;
mod diff;
mod export;
mod faults;
mod identity;
mod judge;
mod ladder;
mod log;
mod manual;
mod practice;
#[cfg(unix)]
mod processes;
mod repair;
mod review;
mod run;
mod trace;
mod watch;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use kata::problem::{Approach, Problem};
use tempfile::TempDir;

struct Folder(TempDir);

#[derive(Debug)]
struct Output {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    /// Writes a shell script that can be run.
    #[cfg(unix)]
    fn script(&self, file: &str, text: &str) {
        use std::os::unix::fs::PermissionsExt;

        self.write(file, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(self.path(file), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = kata(arguments);
        command.current_dir(&self.0);
        command
    }

    /// Saves the attempt, and judges it.
    fn submit(&self, name: &str, text: &str) -> Output {
        self.write(&format!("attempts/{name}.rs"), text);
        self.kata(&format!("judge {name}"))
    }

    fn kata(&self, arguments: &str) -> Output {
        run(&mut self.command(arguments))
    }
}

/// The command, with the same variables whether or not Cargo started these tests.
fn kata(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kata"));
    command.args(arguments.split_whitespace());
    command.env_remove("KATA_DIR").env_remove("CLICOLOR_FORCE").env_remove("CARGO");
    // Without the checkout's setting, the tests would fill the cache of an installed `kata`.
    let cache = env::var_os("KATA_CACHE").unwrap_or_else(|| top().join("target/kata").into());
    command.env("KATA_CACHE", cache);
    command
}

fn run(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Output {
    /// Asserts the exit status, and that one of the two outputs has the words.
    #[track_caller]
    fn expect(self, code: i32, words: &str) -> Output {
        assert!(self.code == code, "not status {code}: {self:#?}");
        assert!(self.out.contains(words) || self.err.contains(words), "no {words:?} in {self:#?}");
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// A fixture as 81 characters.
fn line(name: &str) -> String {
    String::from_iter(sudoku_fixtures::board(name).concat())
}

fn source(id: &str) -> String {
    let mut approaches = Problem::ALL.into_iter().flat_map(Approach::all);
    approaches.find(|approach| approach.to_string() == id).unwrap().source.to_owned()
}

/// The top of the workspace.
fn top() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// One of the solutions that prove the judge, such as `wrong-37/never_tries_nine`, less its labels.
fn sample(name: &str) -> String {
    let path = top().join(format!("crates/kata/tests/solutions/{name}.rs"));
    let text = fs::read_to_string(path).unwrap().replace(" // <- here", "");
    text.split_once("\n\n").unwrap().1.to_owned()
}

/// Waits for the condition, for far longer than it could take.
#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A right solution to 36, and one that forgets the boxes.
const RIGHT_36: &str = "correct/valid_by_tables";
const NO_BOXES: &str = "wrong-36/no_box_check";

/// A solver that does nothing.
const IDLE: &str = "pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {}\n";
