//! Tries one edit after another, in a solution that has them all behind switches.
//!
//! `explain::repair` inserts the switches. An edit is stopped by the probe's count of its steps, and
//! not by a clock, so that it fares the same on every machine.

use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::protocol::{Choice, MOST_SWITCHES, Task, TrialResult};
use super::wire::Wire;
use super::{watchdog, watched};

/// Calls this deep are taken for endless.
const DEEPEST: u64 = 800;
/// A board may take this many steps, and `GROWTH` times as many as the costliest before it. So a
/// slow solution has room, and one that hangs on an easy board is soon stopped.
const FEWEST_STEPS: u64 = 25_000;
const GROWTH: u64 = 12;
/// The boards after the first few may take this many times more. They need a search, which takes
/// longer in another order, and few bad edits come so far.
const FIRST_BOARDS: usize = 20;
const LATE_ROOM: u64 = 5;
const MOST_STEPS: u64 = 3_000_000;
/// The process ends after about this long, so that the search can be cancelled. Another goes on.
const PROCESS_LIFETIME: Duration = Duration::from_millis(200);

static ARMS: [AtomicUsize; MOST_SWITCHES] = [const { AtomicUsize::new(0) }; MOST_SWITCHES];

/// Writes each trial's outcome as soon as it is known, since the next may crash.
pub(super) fn run(
    edits: &[Vec<Choice>],
    tasks: &[Task],
    spare_steps: u64,
    passes: impl Fn(&Task) -> bool,
    mut outcomes: File,
) -> io::Result<()> {
    let start = Instant::now();
    for (index, choices) in edits.iter().enumerate() {
        watchdog::BOARD.store(index, Relaxed);
        choices.iter().for_each(|choice| ARMS[choice.switch].store(choice.arm, Relaxed));
        outcomes.write_all(&try_boards(tasks, spare_steps, &passes).to_bytes())?;
        choices.iter().for_each(|choice| ARMS[choice.switch].store(0, Relaxed));
        if start.elapsed() > PROCESS_LIFETIME {
            break;
        }
    }
    Ok(())
}

fn try_boards(tasks: &[Task], spare_steps: u64, passes: impl Fn(&Task) -> bool) -> TrialResult {
    let (mut steps, mut costliest) = (0, 0);
    for (index, task) in tasks.iter().enumerate() {
        let room = if index > FIRST_BOARDS { LATE_ROOM } else { 1 };
        let allowed = MOST_STEPS.min(room * (FEWEST_STEPS + spare_steps + GROWTH * costliest));
        watched::begin_trial(allowed, DEEPEST);
        let passed = panic::catch_unwind(AssertUnwindSafe(|| passes(task))).unwrap_or(false);
        let taken = allowed.min(watched::NOW.get());
        (steps, costliest) = (steps + taken, costliest.max(taken));
        if !passed {
            return TrialResult { passed, ran_out: taken == allowed, steps };
        }
    }
    TrialResult { passed: true, ran_out: false, steps }
}

/// The arm of this switch that is on trial. Arm 0 is the learner's code.
#[inline(never)]
pub fn arm(switch: usize) -> usize {
    ARMS[switch].load(Relaxed)
}
