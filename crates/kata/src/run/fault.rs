//! Questions about a fault that only the judge asks, so they are no part of the driver.

use super::driver::protocol::{Fault, HEAP_LIMIT, OUTPUT_LIMIT};
use crate::text::excerpt;

impl Fault {
    /// Whether a longer time limit might have helped.
    pub fn is_slowness(&self) -> bool {
        matches!(self, Fault::Time { .. } | Fault::Idle { .. } | Fault::Flood)
    }

    /// Whether a limit stopped a solution that would have gone on.
    pub fn ran_on(&self) -> bool {
        !matches!(self, Fault::Wrong { .. } | Fault::Panic { .. } | Fault::Exit { .. })
    }

    /// The solution's line, if a panic is the fault.
    pub fn line(&self) -> Option<usize> {
        if let Fault::Panic { line, .. } = self { *line } else { None }
    }

    /// What happened, for a solution whose file is `place`.
    pub fn describe(&self, place: &str) -> String {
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
                format!("It was still running after {} s.", limit.as_secs_f32())
            }
            Fault::Idle { limit } => format!(
                "It was still running after {} s, but only waiting, as in a sleep or a deadlock.",
                limit.as_secs_f32()
            ),
            Fault::Memory => format!("It asked for over {} MiB of heap.", HEAP_LIMIT >> 20),
            Fault::Output => format!("It printed over {} MiB on one board.", OUTPUT_LIMIT >> 20),
            Fault::Flood => "It was still printing when its time ran out.".into(),
        }
    }
}
