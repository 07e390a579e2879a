//! The results of the tests that a learner wrote in an attempt.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::paste::{Built, Solution};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::{Limits, Mode};
use crate::run::program::Run;
use crate::text::excerpt;

const MOST_LINES: usize = 20;
/// The exit status of Rust's test harness when a test fails.
const FAILED: i32 = 101;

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
}

impl OwnTest {
    /// Runs each test in a process of its own, under the limits, unless nothing has changed since
    /// they were last run. Tests that do not compile count as one that fails.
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
            Some(Ok(Built { paste, program })) => {
                let start = |flags: &[&str]| program.start(Mode::Check, &[], limits, flags);
                let run = |name: &str| {
                    let run = start(&["--exact", name, "--nocapture", "--quiet"])?;
                    Ok(OwnTest { name: name.into(), result: result(run, &paste.name) })
                };
                let list = start(&["--list"])?.printed;
                let names = list.lines().filter_map(|line| line.strip_suffix(": test"));
                names.map(run).collect::<Result<_>>()?
            }
        };
        compiler.cache.keep(&key, &tests)?;
        Ok(tests)
    }
}

fn result(Run { fault, exit, printed, .. }: Run, place: &str) -> TestResult {
    match (exit.and_then(|status| status.code()), fault) {
        (Some(0), _) if printed.contains("; 1 ignored") => TestResult::Ignored,
        (Some(0), _) if printed.contains("ok. 1 passed") => TestResult::Passed,
        (Some(FAILED), _) | (_, None) => {
            let is_own =
                |it: &&str| !it.starts_with("running 1 test") && !it.contains("RUST_BACKTRACE");
            let lines = printed.lines().take_while(|line| !line.ends_with(" --- FAILED"));
            let own = Vec::from_iter(lines.filter(is_own)).join("\n");
            TestResult::Failed(excerpt(&console::strip_ansi_codes(own.trim()), MOST_LINES, 200))
        }
        (_, Some(fault)) => {
            TestResult::Failed(format!("{}. {}", Verdict::from(&fault), fault.describe(place)))
        }
    }
}
