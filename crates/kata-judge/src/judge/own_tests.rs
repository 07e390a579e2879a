//! The results of the tests that a learner wrote in an attempt.

use serde::{Deserialize, Serialize};

use super::Judge;
use crate::base::error::Error;
use crate::base::text::excerpt;
use crate::exec::own_tests::Ending;
use crate::source::solution::Solution;

const MOST_LINES: usize = 20;

/// One of an attempt's own tests.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnTest {
    /// Its path within the attempt.
    pub name: String,
    /// How it went.
    pub result: TestResult,
}

/// How a test went.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum TestResult {
    /// It passed.
    Passed,
    /// It is marked `#[ignore]`.
    Ignored,
    /// It failed, for this reason.
    Failed(String),
}

impl OwnTest {
    /// Runs each test in a process of its own, under the judge's limits, unless nothing has changed
    /// since they were last run. Tests that do not compile count as one that fails.
    pub fn all(judge: &Judge, solution: &Solution) -> Result<Vec<OwnTest>, Error> {
        let (cache, key) = (&judge.compiler.cache, ("own tests", judge.identity(solution)));
        if let Some(tests) = cache.recall(&key) {
            return Ok(tests);
        }
        let tests = match judge.compiler.build_tests(solution)? {
            None => return Ok(Vec::new()),
            Some(Err(error)) => {
                vec![OwnTest { name: "tests".into(), result: TestResult::Failed(error.text) }]
            }
            Some(Ok(suite)) => {
                let run = |name: String| {
                    let result = match suite.run(&name, judge.limits)? {
                        Ending::Passed => TestResult::Passed,
                        Ending::Ignored => TestResult::Ignored,
                        Ending::Failed(printed) => TestResult::Failed(excerpt(
                            &console::strip_ansi_codes(&printed),
                            MOST_LINES,
                            200,
                        )),
                        Ending::CutShort(fault) => TestResult::Failed(format!(
                            "{}. {}",
                            fault.verdict(),
                            fault.describe(&solution.place())
                        )),
                    };
                    Ok(OwnTest { name, result })
                };
                suite.names(judge.limits)?.into_iter().map(run).collect::<Result<_, Error>>()?
            }
        };
        cache.keep(&key, &tests)?;
        Ok(tests)
    }
}
