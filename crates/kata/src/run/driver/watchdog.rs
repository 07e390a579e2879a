//! Holds a run to its limits on time and output. It is a thread of the program itself, so the
//! limits hold even while the judge is suspended.

use std::fs::File;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use super::end::fail;
use super::protocol::{FLOOD, Fault, Mode, OUTPUT_LIMIT, Request};
use super::system::cpu_time;

const PAUSE: Duration = Duration::from_millis(4);
/// A pause longer than this means that the whole process was stopped, which is not its fault.
const LONGEST_PAUSE: Duration = Duration::from_millis(50);
/// A solution is idle when it gets less than one part in this many of a core. One that is working
/// gets more than that even on a busy machine.
const IDLE_SHARE: u32 = 10;

/// The index of the board that is running. One past the last stands for the timing.
pub static BOARD: AtomicUsize = AtomicUsize::new(0);

pub fn watch(request: &Request, output: &File) -> ! {
    let (mut board, mut cpu_before, mut by_the_clock) = (0, cpu_time(), Duration::ZERO);
    loop {
        let asleep = Instant::now();
        thread::sleep(PAUSE);
        by_the_clock += asleep.elapsed().min(LONGEST_PAUSE);
        let cpu = cpu_time();
        if board != BOARD.load(Relaxed) {
            (board, cpu_before, by_the_clock) = (BOARD.load(Relaxed), cpu, Duration::ZERO);
        }
        let is_large = request.tasks.get(board).is_some_and(|task| task.is_large);
        let (limit, all_boards) = match request.mode {
            Mode::Time { limit, .. } if board == request.tasks.len() => (limit, Duration::MAX),
            _ => (request.limits.for_board(is_large), request.limits.all_boards),
        };
        let idle_limit = limit + Duration::from_secs(1);
        let used = cpu.saturating_sub(cpu_before);
        let is_idle = by_the_clock > idle_limit + used * IDLE_SHARE;
        let printed = output.metadata().map_or(0, |metadata| metadata.len());

        if printed > OUTPUT_LIMIT {
            fail(Fault::Output);
        } else if printed > FLOOD && (used > limit || is_idle) {
            fail(Fault::Flood);
        } else if used > limit {
            fail(Fault::Time { limit });
        } else if is_idle {
            fail(Fault::Idle { limit: idle_limit });
        } else if cpu > all_boards {
            fail(Fault::Time { limit: all_boards });
        }
    }
}
