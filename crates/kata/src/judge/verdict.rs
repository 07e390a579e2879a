//! The verdicts.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::run::driver::protocol::Fault;

/// They display, and are stored, as LeetCode spells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    #[serde(rename = "Wrong Answer")]
    WrongAnswer,
    #[serde(rename = "Compile Error")]
    CompileError,
    /// It panicked, crashed or exited.
    #[serde(rename = "Runtime Error")]
    RuntimeError,
    #[serde(rename = "Time Limit Exceeded")]
    TimeLimitExceeded,
    #[serde(rename = "Memory Limit Exceeded")]
    MemoryLimitExceeded,
    #[serde(rename = "Output Limit Exceeded")]
    OutputLimitExceeded,
    /// It is still the blank attempt. This one is not LeetCode's.
    #[serde(rename = "Not Started")]
    NotStarted,
}

impl From<&Fault> for Verdict {
    fn from(fault: &Fault) -> Verdict {
        match fault {
            Fault::Wrong { .. } => Verdict::WrongAnswer,
            Fault::Panic { .. } | Fault::StackOverflow | Fault::Exit { .. } => {
                Verdict::RuntimeError
            }
            Fault::Time { .. } | Fault::Idle { .. } => Verdict::TimeLimitExceeded,
            Fault::Memory => Verdict::MemoryLimitExceeded,
            Fault::Output | Fault::Flood => Verdict::OutputLimitExceeded,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
