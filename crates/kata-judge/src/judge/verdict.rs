//! The verdict for each fault, and the fault in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::text::excerpt;
use crate::exec::driver::protocol::{Fault, HEAP_LIMIT, OUTPUT_LIMIT};

/// LeetCode's verdicts. They display, and are stored, as LeetCode spells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// An answer was wrong.
    #[serde(rename = "Wrong Answer")]
    WrongAnswer,
    /// It does not compile.
    #[serde(rename = "Compile Error")]
    CompileError,
    /// It panicked, crashed or exited.
    #[serde(rename = "Runtime Error")]
    RuntimeError,
    /// It took too long.
    #[serde(rename = "Time Limit Exceeded")]
    TimeLimitExceeded,
    /// It allocated too much.
    #[serde(rename = "Memory Limit Exceeded")]
    MemoryLimitExceeded,
    /// It printed too much.
    #[serde(rename = "Output Limit Exceeded")]
    OutputLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl Verdict {
    /// The verdict in words. None of LeetCode's fits a blank attempt.
    pub(crate) fn unless_blank(self, is_blank: bool) -> String {
        if is_blank { "Not Started".into() } else { self.to_string() }
    }
}

impl Fault {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Fault::Wrong { .. } => Verdict::WrongAnswer,
            Fault::Panic { .. } | Fault::StackOverflow | Fault::Exit { .. } => {
                Verdict::RuntimeError
            }
            Fault::Time { .. } | Fault::TotalTime { .. } | Fault::Idle { .. } => {
                Verdict::TimeLimitExceeded
            }
            Fault::Memory => Verdict::MemoryLimitExceeded,
            Fault::Output | Fault::Flood => Verdict::OutputLimitExceeded,
        }
    }

    /// What happened, for a solution whose file is `place`.
    pub(crate) fn describe(&self, place: &str) -> String {
        match self {
            Fault::Wrong { .. } => "Its answer was wrong.".into(),
            Fault::Panic { line, message } => {
                let place = line.map_or(format!("in {place}"), |line| format!("at {place}:{line}"));
                format!("It panicked {place}:\n{}", excerpt(message, 4, 160))
            }
            Fault::StackOverflow => "It overflowed the stack.".into(),
            Fault::Exit { status } => {
                format!("It ended the process ({status}) instead of returning.")
            }
            Fault::Time { limit } => {
                format!("It was still running after {} s.", limit.as_secs_f64())
            }
            Fault::TotalTime { limit } => format!(
                "No board was too slow alone, but together they took over {} s.",
                limit.as_secs_f64()
            ),
            Fault::Idle { limit } => format!(
                "It was still running after {} s, but only waiting, as in a sleep or a deadlock.",
                limit.as_secs_f64()
            ),
            Fault::Memory => format!("It asked for over {} MiB of heap.", HEAP_LIMIT >> 20),
            Fault::Output => format!("It printed over {} MiB on one board.", OUTPUT_LIMIT >> 20),
            Fault::Flood => "It was still printing when its time ran out.".into(),
        }
    }
}
