//! What the judge and the driver say to each other.
//!
//! They talk through files in one folder, so a solution may print what it likes.

use std::time::Duration;

use super::wire::{Wire, wire};

/// The variable that names the folder. Without it, the program was started by a person.
pub const FOLDER: &str = "KATA_RUN";
/// The file that holds the [`Request`].
pub const REQUEST: &str = "request";
/// The file that grows by a byte as each board starts, so that even a crash names its board.
/// In a run of trials it grows by an [`Outcome`] as each ends.
pub const PROGRESS: &str = "progress";
/// The file that receives the prints. It is emptied before each board.
pub const OUTPUT: &str = "output";
/// The file that holds the [`Reply`], unless the program crashed.
pub const REPLY: &str = "reply";

pub const HEAP_LIMIT: usize = 256 << 20;
pub const OUTPUT_LIMIT: u64 = 8 << 20;
/// Printing is slow, so a flood may run out of time first. Past this much, it is still a flood.
pub const FLOOD: u64 = 64 << 10;
/// The probe keeps this many writes that change a cell, and as many that do not.
pub const MOST_WRITES: usize = 250_000;
/// The probe counts this many loops and functions.
pub const MOST_SITES: usize = 1000;
/// A program for trials has at most this many switches.
pub const MOST_SWITCHES: usize = 4096;

pub struct Request {
    pub mode: Mode,
    pub limits: Limits,
    pub tasks: Vec<Task>,
    /// Edits to try on the tasks. If there are any, the limit for a board is that for each edit.
    pub trials: Vec<Trial>,
}
wire!(struct Request { mode, limits, tasks, trials });

/// An edit, as the arms that it takes. Every other switch takes the learner's code.
#[derive(Clone, Default)]
pub struct Trial {
    pub choices: Vec<Choice>,
    /// Steps that it may take on each board, beyond the usual.
    pub more_steps: u64,
}
wire!(struct Trial { choices, more_steps });

#[derive(Clone, Copy)]
pub struct Choice {
    pub switch: usize,
    pub arm: usize,
}
wire!(struct Choice { switch, arm });

/// How a trial went. A step is a call or a turn of a loop.
pub struct Outcome {
    pub ending: Ending,
    pub steps: u64,
}
wire!(struct Outcome { ending, steps });

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Passed,
    Failed,
    /// It ran out of steps.
    Stopped,
    /// It hung where no step is counted, as inside `std`.
    TimedOut,
}
wire!(
    enum Ending {
        Passed {},
        Failed {},
        Stopped {},
        TimedOut {},
    }
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Stop at the first answer that is not the right one.
    Check,
    /// Check, and do not watch the board, since the record of that is slow to read.
    Glance,
    /// Check, and then time the solution, for at least `shortest` and at most `limit`.
    Time { shortest: Duration, limit: Duration },
    /// Go on past wrong answers and panics, and list them.
    Survey,
}
wire!(enum Mode { Check {}, Glance {}, Time { shortest, limit }, Survey {} });

/// Limits on CPU time.
#[derive(Clone, Copy)]
pub struct Limits {
    pub each_board: Duration,
    /// For a board that needs a large search, in place of `each_board`.
    pub large_board: Duration,
    pub all_boards: Duration,
}
wire!(struct Limits { each_board, large_board, all_boards });

impl Limits {
    /// The same limit for each board, however many there are.
    pub fn each(limit: Duration) -> Limits {
        Limits { each_board: limit, large_board: limit, all_boards: Duration::MAX }
    }

    /// One limit for all the boards together.
    pub fn together(limit: Duration) -> Limits {
        Limits { all_boards: limit, ..Limits::each(limit) }
    }

    pub fn for_board(self, is_large: bool) -> Duration {
        if is_large { self.large_board } else { self.each_board }
    }
}

pub struct Task {
    /// The 81 cells.
    pub board: String,
    /// The 81 cells of the solution, or `true` or `false`.
    pub expected: String,
    pub is_large: bool,
}
wire!(struct Task { board, expected, is_large });

#[derive(Default)]
pub struct Reply {
    /// `None` if the run reached its end.
    pub fault: Option<Fault>,
    pub figures: Figures,
    /// Empty, unless the build is probed.
    pub record: Record,
}
wire!(struct Reply { fault, figures, record });

/// What a solution returned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(kata_driver), derive(serde::Serialize, serde::Deserialize))]
pub enum Returned {
    Valid { valid: bool },
    Rows { rows: Vec<Vec<char>> },
}
wire!(enum Returned { Valid { valid }, Rows { rows } });

/// What cut a run short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(kata_driver), derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    Wrong {
        answer: Returned,
    },
    Panic {
        line: Option<usize>,
        message: String,
    },
    StackOverflow,
    /// It ended the process, with this status.
    Exit {
        status: String,
    },
    Time {
        limit: Duration,
    },
    TotalTime {
        limit: Duration,
    },
    /// It used next to no CPU time for this long.
    Idle {
        limit: Duration,
    },
    Memory,
    Output,
    /// It ran out of time while printing.
    Flood,
}
wire!(enum Fault {
    Wrong { answer }, Panic { line, message }, StackOverflow {}, Exit { status }, Time { limit },
    TotalTime { limit }, Idle { limit }, Memory {}, Output {}, Flood {}
});

/// Measurements over all the boards of a run that reached its end.
#[derive(Clone, Default)]
pub struct Figures {
    pub peak_heap: u64,
    pub allocations: u64,
    /// In bytes.
    pub printed: u64,
    /// The median round, if it was timed.
    pub time: Duration,
    /// The task that took the most CPU time, and that time.
    pub slowest: usize,
    pub slowest_time: Duration,
    /// The tasks that a survey found it to fail.
    pub failed: Vec<usize>,
    /// Whether a solver changed any board.
    pub changed: bool,
}
wire!(struct Figures { peak_heap, allocations, printed, time, slowest, slowest_time, failed, changed });

/// What the probe saw. Its clock ticks at each call and at each turn of a loop.
#[derive(Clone, Default)]
pub struct Record {
    /// The first writes to the last board. Writing `.` to a blank is left out.
    pub writes: Vec<Write>,
    /// Whether there were more than those.
    pub truncated: bool,
    /// Whether the last board also changed in a way that the probe cannot see, such as a `swap`.
    pub missed_some: bool,
    /// Totals over all the boards.
    pub counts: Counts,
    /// The clock, which starts again on each board.
    pub now: u64,
    pub first_change: Option<u64>,
    pub last_change: u64,
    pub loops: Vec<Loop>,
    /// The function that was most often active at once, if the calls went too deep.
    pub recursion: Option<usize>,
    /// The line of a `return false` that was the last thing seen.
    pub returned_false: Option<usize>,
}
wire!(struct Record {
    writes, truncated, missed_some, counts, now, first_change, last_change, loops, recursion,
    returned_false
});

#[derive(Clone, Copy, Default)]
pub struct Counts {
    /// Assignments to the board, whether or not they changed it.
    pub writes: u64,
    /// Those that changed it.
    pub steps: u64,
    /// Digits that clashed with nothing when they were written.
    pub placements: u64,
    /// Placements that the search later went back on.
    pub guesses: u64,
    /// How often a `// kata: guess` line ran.
    pub marked: u64,
}
wire!(struct Counts { writes, steps, placements, guesses, marked });

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Write {
    pub line: usize,
    /// 0 to 80, in reading order.
    pub cell: usize,
    pub value: char,
}
wire!(struct Write { line, cell, value });

/// A loop, since it was last entered.
#[derive(Clone, Copy)]
pub struct Loop {
    pub line: usize,
    pub entered: u64,
    pub last_turn: u64,
    pub turns: u64,
}
wire!(struct Loop { line, entered, last_turn, turns });
