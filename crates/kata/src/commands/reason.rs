//! What can be seen of a failure from outside, in words.

use crate::judge::Failure;
use crate::run::driver::protocol::{Fault, HEAP_LIMIT, OUTPUT_LIMIT};
use crate::text::excerpt;

/// What is wrong with the answer, or else why there is none.
pub fn of_failure(failure: &Failure, place: &str) -> String {
    failure.mistake().map_or_else(|| of_fault(&failure.fault, place), |mistake| mistake.reason)
}

/// What cut a run short, for a solution whose file is `place`.
pub fn of_fault(fault: &Fault, place: &str) -> String {
    match fault {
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
