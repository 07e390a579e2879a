//! The results of the tests that a learner wrote in an attempt.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::paste::{Built, Solution};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::{Fault, Limits, Mode};
use crate::run::program::Run;
use crate::text::excerpt;

const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 200;
/// The exit status of Rust's test harness when a test fails.
pub const TEST_FAILED: u8 = 101;

#[derive(Clone, Serialize, Deserialize)]
pub struct OwnTest {
    /// Its path within the attempt.
    pub name: String,
    pub result: TestResult,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum TestResult {
    Passed,
    Ignored,
    /// It failed, for this reason.
    Failed(String),
    /// It met a limit, or crashed.
    Stopped(Fault),
}

impl OwnTest {
    /// Runs each test that is not ignored, unless nothing has changed since they were last run.
    /// Tests that do not compile count as one that fails.
    pub fn all(compiler: &Compiler, solution: &Solution, limits: Limits) -> Result<Vec<OwnTest>> {
        let key = ("own tests", compiler.edition(), &solution.source, solution.place());
        if let Some(tests) = compiler.cache.recall(&key) {
            return Ok(tests);
        }
        let tests = match solution.compile_tests(compiler)? {
            None => return Ok(Vec::new()),
            Some(Err(error)) => {
                vec![OwnTest { name: "tests".into(), result: TestResult::Failed(error.text) }]
            }
            Some(Ok(built)) => {
                let list = built.program.start(Mode::Check, &[], limits, &["--list"])?.printed;
                let names = list.lines().filter_map(|line| line.strip_suffix(": test"));
                names.map(|name| run(&built, name, limits, &[])).collect::<Result<_>>()?
            }
        };
        // A snapshot can be accepted while the source stays the same.
        if !solution.source.contains("insta") {
            compiler.cache.keep(&key, &tests)?;
        }
        Ok(tests)
    }

    /// Runs a test that is marked `#[ignore]`.
    pub fn run_ignored(
        &self,
        compiler: &Compiler,
        solution: &Solution,
        limits: Limits,
    ) -> Result<OwnTest> {
        let built = solution.compile_tests(compiler)?.and_then(Result::ok);
        run(&built.context("the tests no longer compile")?, &self.name, limits, &["--ignored"])
    }
}

/// Runs one test in a process of its own, under the limits.
fn run(built: &Built, name: &str, limits: Limits, more_flags: &[&str]) -> Result<OwnTest> {
    let flags = [&["--exact", name, "--nocapture", "--quiet"], more_flags].concat();
    let Run { fault, exit, printed, .. } = built.program.start(Mode::Check, &[], limits, &flags)?;
    let status = exit.and_then(|status| u8::try_from(status.code()?).ok());
    let result = match (status, fault) {
        (Some(0), _) if printed.contains("; 1 ignored") => TestResult::Ignored,
        (Some(0), _) if printed.contains("ok. 1 passed") => TestResult::Passed,
        (Some(TEST_FAILED), _) | (_, None) => TestResult::Failed(reason(name, &printed)),
        (_, Some(fault)) => TestResult::Stopped(fault),
    };
    Ok(OwnTest { name: name.into(), result })
}

/// What a failed test printed, its panic, and what Rust's harness held against it, such as a panic
/// that did not come. Each is shortened apart, so that long prints cannot hide the other two.
fn reason(name: &str, printed: &str) -> String {
    let printed = console::strip_ansi_codes(printed);
    let (own, summary) =
        printed.rsplit_once(&format!("{name} --- FAILED")).unwrap_or((&printed, ""));
    let (prints, panic) = own.split_at(own.rfind("\nthread '").unwrap_or(own.len()));
    let objection =
        summary.split_once(" stdout ----").and_then(|(_, rest)| rest.rsplit_once("failures:"));
    let parts = [prints, panic, objection.map_or("", |(objection, _)| objection)].map(|part| {
        let is_noise = |line: &str| line == "running 1 test" || line.contains("RUST_BACKTRACE");
        let lines = Vec::from_iter(part.lines().filter(|line| !is_noise(line)));
        excerpt(lines.join("\n").trim(), MOST_LINES, MOST_COLUMNS)
    });
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}
