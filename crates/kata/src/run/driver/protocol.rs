//! What the judge and the driver say to each other.
//!
//! They talk through files in one folder, so a solution may print what it likes. The driver's
//! standard input is an empty file, whose position it moves on as each board starts. The judge
//! shares that position, so even a crash names its board, at a fraction of the cost of a write.

use std::time::Duration;

use super::wire::{Wire, wire};

/// The variable that names the folder. Without it, the program was started by a person.
pub const FOLDER: &str = "KATA_RUN";
/// The file that holds the [`Request`].
pub const REQUEST: &str = "request";
/// The file that grows by a [`TrialResult`] as each trial ends, or by each [`Miss`] of a survey.
pub const OUTCOMES: &str = "outcomes";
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
/// It keeps the returns of a run that has fewer than this many.
pub const MOST_RETURNS: usize = 5_000;
/// The probe counts this many loops and functions, and as many conditions.
pub const MOST_SITES: usize = 1000;
/// A program for trials has at most this many switches.
pub const MOST_SWITCHES: usize = 4096;

pub struct Request {
    pub mode: Mode,
    pub limits: Limits,
    pub tasks: Vec<Task>,
}
wire!(struct Request { mode, limits, tasks });

#[derive(Clone, PartialEq)]
pub enum Mode {
    /// Stop at the first answer that is not the right one.
    Check,
    /// Check, and record what the probe sees of the board.
    Watch,
    /// The same, but each write is undone at once, so the solution never sees it.
    WatchAndUndo,
    /// Check, and then time the solution, for at least `shortest` and at most `limit`.
    Time { shortest: Duration, limit: Duration },
    /// Go on past wrong answers and panics, and list them.
    Survey,
    /// Check each edit in turn, with `spare_steps` more on each board than is usual. An edit is the
    /// arms that it takes, and the limit for a board is that for a whole edit.
    Try { edits: Vec<Vec<Choice>>, spare_steps: u64 },
}
wire!(enum Mode { Check, Watch, WatchAndUndo, Time { shortest, limit }, Survey, Try { edits, spare_steps } });

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub switch: usize,
    pub arm: usize,
}
wire!(struct Choice { switch, arm });

/// How the trial of an edit went. A step is a call or a turn of a loop.
pub struct TrialResult {
    pub passed: bool,
    pub ran_out: bool,
    pub steps: u64,
}
wire!(struct TrialResult { passed, ran_out, steps });

/// A task that a survey found the solution to fail.
pub struct Miss {
    pub task: usize,
    pub is_panic: bool,
}
wire!(struct Miss { task, is_panic });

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

/// What cut a run short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(kata_driver), derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// A wrong answer. A validator leaves no rows.
    Wrong { rows: Vec<Vec<char>> },
    /// A panic, at this line of the solution if that is known.
    Panic { line: Option<usize>, message: String },
    /// Its calls went too deep.
    StackOverflow,
    /// It ended the process, with this status.
    Exit { status: String },
    /// It used up this much CPU time.
    Time { limit: Duration },
    /// It used next to no CPU time for this long.
    Idle { limit: Duration },
    /// It asked for too much heap.
    Memory,
    /// It printed too much.
    Output,
    /// It ran out of time while printing.
    Flood,
}
wire!(enum Fault {
    Wrong { rows }, Panic { line, message }, StackOverflow, Exit { status }, Time { limit },
    Idle { limit }, Memory, Output, Flood
});

/// Measurements over all the boards of a run that reached its end.
#[derive(Clone, Default)]
pub struct Figures {
    pub peak_heap: u64,
    /// The median round, if it was timed.
    pub time: Duration,
    /// The task that took the most CPU time, and that time.
    pub slowest: usize,
    pub slowest_time: Duration,
}
wire!(struct Figures { peak_heap, time, slowest, slowest_time });

/// What the probe saw. Its clock ticks at each call and at each turn of a loop.
#[derive(Clone, Default)]
pub struct Record {
    /// The first writes to the last board. Writing `.` to a blank is left out.
    pub writes: Vec<Write>,
    /// Whether there were more than those.
    pub truncated: bool,
    /// Whether the last board also changed in a way that the probe cannot see, such as a `swap`.
    pub missed_some: bool,
    /// Totals over all the boards: the assignments to the board, and those that changed it.
    pub assignments: u64,
    pub steps: u64,
    /// Digits that clashed with nothing when they were written, and those it later went back on.
    pub placements: u64,
    pub guesses: u64,
    /// How often a `// kata: guess` line ran.
    pub marked: u64,
    /// The clock, which starts again on each board.
    pub now: u64,
    pub first_change: Option<u64>,
    pub last_change: u64,
    pub loops: Vec<Loop>,
    /// The function that was most often active at once, if the calls went too deep.
    pub recursion: Option<usize>,
    /// On the last board, those of the functions that had one call, not counting their own.
    /// `None` if there were too many.
    pub returns: Option<Vec<Return>>,
    /// Totals over all the boards, for each condition that was reached.
    pub conditions: Vec<Tally>,
}
wire!(struct Record {
    writes, truncated, missed_some, assignments, steps, placements, guesses, marked, now,
    first_change, last_change, loops, recursion, returns, conditions
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Write {
    pub line: usize,
    /// 0 to 80, in reading order.
    pub cell: usize,
    pub value: char,
}
wire!(struct Write { line, cell, value });

#[derive(Clone, Copy)]
pub struct Return {
    /// The site of its function.
    pub function: usize,
    pub line: usize,
    /// What it returned, if that is a `bool`.
    pub value: Option<bool>,
    /// How many of the record's writes came before it.
    pub after_writes: usize,
}
wire!(struct Return { function, line, value, after_writes });

/// How often a condition was tested, and how often it held.
#[derive(Clone, Copy)]
pub struct Tally {
    pub condition: usize,
    pub tested: u64,
    pub held: u64,
}
wire!(struct Tally { condition, tested, held });

/// A loop, since it was last entered.
#[derive(Clone, Copy)]
pub struct Loop {
    pub line: usize,
    pub entered: u64,
    pub last_turn: u64,
    pub turns: u64,
}
wire!(struct Loop { line, entered, last_turn, turns });
