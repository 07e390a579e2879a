//! The results of the tests that a learner wrote in an attempt.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::paste::{Built, Solution};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::Limits;
use crate::run::own_tests::{Ending, Suite};
use crate::text::excerpt;

const MOST_LINES: usize = 20;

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
                let suite = Suite(program);
                let run = |name: String| {
                    Ok(OwnTest { result: result(suite.run(&name, limits)?, &paste.name), name })
                };
                suite.names(limits)?.into_iter().map(run).collect::<Result<_>>()?
            }
        };
        compiler.cache.keep(&key, &tests)?;
        Ok(tests)
    }
}

fn result(ending: Ending, place: &str) -> TestResult {
    match ending {
        Ending::Passed => TestResult::Passed,
        Ending::Ignored => TestResult::Ignored,
        Ending::Failed(printed) => {
            TestResult::Failed(excerpt(&console::strip_ansi_codes(&printed), MOST_LINES, 200))
        }
        Ending::CutShort(fault) => {
            TestResult::Failed(format!("{}. {}", Verdict::from(&fault), fault.describe(place)))
        }
    }
}
