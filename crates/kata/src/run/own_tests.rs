//! Builds and runs the tests that a learner wrote in an attempt.

use std::env;
use std::ffi::OsString;

use anyhow::Result;

use super::compiler::{Compiler, Library, Refusal, Source};
use super::driver::protocol::{Fault, Limits, Mode, Request};
use super::profile::Profile;
use super::program::{Program, crash};

/// The crates that a test may use. Cargo has built them for the harness that calls this.
const FOR_TESTS: [&str; 3] = ["sudoku_fixtures", "rstest", "pretty_assertions"];
/// The exit status of Rust's test harness when a test fails.
const FAILED: i32 = 101;

pub struct Suite(Program);

pub enum Ending {
    Passed,
    Ignored,
    /// It failed an assertion, and printed this.
    Failed(String),
    CutShort(Fault),
}

/// The newest build of a crate in Cargo's folder of dependencies, where test programs lie too.
fn beside_this_program(name: &'static str) -> Option<Library> {
    let files = env::current_exe().ok()?.parent()?.read_dir().ok()?.flatten();
    let builds = files.filter(|file| {
        let file = file.file_name().to_string_lossy().into_owned();
        file.starts_with(&format!("lib{name}-")) && file.ends_with(".rlib")
    });
    let newest = builds.max_by_key(|file| file.metadata().and_then(|m| m.modified()).ok())?;
    Some(Library { name, path: newest.path() })
}

impl Suite {
    pub fn build(compiler: &Compiler, source: &Source) -> Result<Result<Suite, Refusal>> {
        let mut flags = vec![OsString::from("--test")];
        flags.extend(FOR_TESTS.into_iter().filter_map(beside_this_program).flat_map(|l| l.flags()));
        Ok(compiler.build(source, Profile::LeetCode, &flags)?.map(Suite))
    }

    pub fn names(&self, limits: Limits) -> Result<Vec<String>> {
        let list = self.0.start(&request(limits), &["--list"])?.printed;
        Ok(list.lines().filter_map(|line| line.strip_suffix(": test")).map(Into::into).collect())
    }

    pub fn run(&self, name: &str, limits: Limits) -> Result<Ending> {
        let mut end =
            self.0.start(&request(limits), &["--exact", name, "--nocapture", "--quiet"])?;
        Ok(match (end.reply.and_then(|reply| reply.fault), end.status.code()) {
            (Some(fault), _) => Ending::CutShort(fault),
            (_, Some(0)) if end.printed.contains("ok. 1 passed") => Ending::Passed,
            (_, Some(0)) if end.printed.contains("; 1 ignored") => Ending::Ignored,
            (_, Some(FAILED)) => {
                let is_own = |line: &&str| {
                    !line.starts_with("running 1 test") && !line.contains("RUST_BACKTRACE")
                };
                let lines = end.printed.lines().take_while(|line| !line.ends_with(" --- FAILED"));
                Ending::Failed(lines.filter(is_own).collect::<Vec<_>>().join("\n").trim().into())
            }
            _ => Ending::CutShort(crash(end.status, &mut end.printed)),
        })
    }
}

fn request(limits: Limits) -> Request {
    Request { mode: Mode::Check, limits, tasks: Vec::new(), trials: Vec::new() }
}
