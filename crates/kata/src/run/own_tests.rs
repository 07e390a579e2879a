//! Runs the tests that a learner wrote in an attempt.

use anyhow::Result;

use super::driver::protocol::{Fault, Limits, Mode, Request};
use super::program::{Program, crash};

/// The exit status of Rust's test harness when a test fails.
const FAILED: i32 = 101;

/// A program that was built with the profile for tests.
pub struct Suite(pub Program);

pub enum Ending {
    Passed,
    Ignored,
    /// It failed an assertion, and printed this.
    Failed(String),
    CutShort(Fault),
}

impl Suite {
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
