//! What the probe has seen so far.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::allocator::HEAP;
use super::grid::Grid;
use super::protocol::{Loop, MOST_RETURNS, MOST_SITES, MOST_WRITES, Record, Return, Tally, Write};

/// A counter that costs no more than a plain one. Threads may lose counts, which does no harm.
pub struct Counter(AtomicU64);

impl Counter {
    const fn new() -> Counter {
        Counter(AtomicU64::new(0))
    }
    #[inline]
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
    #[inline]
    pub fn set(&self, value: u64) -> u64 {
        self.0.store(value, Relaxed);
        value
    }
    #[inline]
    pub fn add(&self, change: i64) -> u64 {
        self.set(self.get().saturating_add_signed(change))
    }
}

/// A loop or a function.
pub struct SiteCounters {
    pub line: Counter,
    pub entered: Counter,
    pub last_turn: Counter,
    /// A loop's turns since it was entered, or a function's active calls.
    pub count: Counter,
    /// How often the function was called on this board while it was not active.
    pub outer_calls: Counter,
}

pub struct ConditionCounters {
    pub tested: Counter,
    pub held: Counter,
}

pub static SITES: [SiteCounters; MOST_SITES] = [const {
    SiteCounters {
        line: Counter::new(),
        entered: Counter::new(),
        last_turn: Counter::new(),
        count: Counter::new(),
        outer_calls: Counter::new(),
    }
}; MOST_SITES];
pub static CONDITIONS: [ConditionCounters; MOST_SITES] =
    [const { ConditionCounters { tested: Counter::new(), held: Counter::new() } }; MOST_SITES];
/// The steps so far. A step is a turn of a loop, or a call.
pub static NOW: Counter = Counter::new();
/// The trial of an edit ends after so many steps, or calls so deep. No other run has these limits.
pub static TRIAL_STEPS: Counter = Counter(AtomicU64::new(u64::MAX));
pub static TRIAL_DEPTH: Counter = Counter(AtomicU64::new(u64::MAX));
pub static MARKED: Counter = Counter::new();
pub static RECURSION: Counter = Counter::new();
/// The room that is left for returns.
pub static RETURNS_LEFT: Counter = Counter::new();
/// The address of each of the board's rows.
pub static ROWS: [AtomicUsize; 9] = [const { AtomicUsize::new(0) }; 9];

/// The board as the writes have left it, and their record.
pub struct Watched {
    grid: Grid,
    record: Record,
    returns: Vec<Return>,
    /// How many of the kept writes left their cell alone, and how many changed it.
    kept: [usize; 2],
    pub undoes_writes: bool,
}

pub fn board() -> MutexGuard<'static, Watched> {
    static BOARD: LazyLock<Mutex<Watched>> = LazyLock::new(|| {
        let grid = Grid::of(['.'; 81]);
        Mutex::new(Watched {
            grid,
            record: Record::default(),
            returns: Vec::new(),
            kept: [0; 2],
            undoes_writes: false,
        })
    });
    BOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin(rows: &[Vec<char>], undoes: bool) {
    let Watched { grid, record, returns, kept, undoes_writes } = &mut *board();
    *undoes_writes = undoes;
    // All the room is taken at once, so that the record is never mistaken for the solution's heap.
    record.writes.clear();
    returns.clear();
    HEAP.uncounted(|| record.writes.reserve(2 * MOST_WRITES));
    HEAP.uncounted(|| returns.reserve(MOST_RETURNS));
    RETURNS_LEFT.set(MOST_RETURNS as u64);
    SITES.iter().for_each(|site| _ = site.outer_calls.set(0));
    (*kept, record.truncated, record.first_change) = ([0; 2], false, None);
    *grid = Grid::of(std::array::from_fn(|cell| rows[cell / 9][cell % 9]));
    ROWS.iter().zip(rows).for_each(|(start, row)| start.store(row.as_ptr().addr(), Relaxed));
    NOW.set(0);
}

pub fn begin_trial(most_steps: u64, deepest: u64) {
    TRIAL_STEPS.set(most_steps);
    TRIAL_DEPTH.set(deepest);
    NOW.set(0);
}

pub fn end(rows: &[Vec<char>]) {
    let mut board = board();
    let has_moved =
        |(start, row): (&AtomicUsize, &Vec<char>)| start.load(Relaxed) != row.as_ptr().addr();
    board.record.missed_some |= ROWS.iter().zip(rows).any(has_moved);
    board.record.missed_some |= !rows.iter().flatten().eq(&board.grid.cells);
}

pub fn record() -> Record {
    // The solution may still be running, and must not write after the clock is read.
    let board = board();
    let as_line = |counter: &Counter| Some(counter.get() as usize).filter(|&line| line > 0);
    let as_loop = |site: &SiteCounters| {
        let (entered, last_turn) = (site.entered.get(), site.last_turn.get());
        Some(Loop { line: as_line(&site.line)?, entered, last_turn, turns: site.count.get() })
    };
    let as_tally =
        |(condition, ConditionCounters { tested, held }): (usize, &ConditionCounters)| {
            (tested.get() > 0).then(|| Tally { condition, tested: tested.get(), held: held.get() })
        };
    let had_one_call = |event: &&Return| SITES[event.function].outer_calls.get() == 1;
    let returns = board.returns.iter().filter(had_one_call).copied();
    Record {
        marked: MARKED.get(),
        now: NOW.get(),
        loops: SITES.iter().filter_map(as_loop).collect(),
        recursion: as_line(&RECURSION),
        returns: (RETURNS_LEFT.get() > 0).then(|| returns.collect()),
        conditions: CONDITIONS.iter().enumerate().filter_map(as_tally).collect(),
        ..board.record.clone()
    }
}

impl Watched {
    pub fn returned(&mut self, function: usize, line: usize, value: Option<bool>) {
        let after_writes = self.record.writes.len();
        self.returns.push(Return { function, line, value, after_writes });
    }

    pub fn write(&mut self, old: char, write: Write) {
        let Watched { grid, record, kept, .. } = self;
        record.assignments += 1;
        record.missed_some |= old != grid.cells[write.cell];
        // Writing a digit over the same one that an abandoned search left there is a placement.
        let changes = old != write.value || grid.is_leftover(write.cell);
        if changes {
            let effect = grid.write(write.cell, write.value);
            record.steps += 1;
            record.placements += u64::from(effect.placed);
            record.guesses += effect.ended_guesses as u64;
            record.first_change.get_or_insert(NOW.get());
            record.last_change = NOW.get();
        } else if old == '.' {
            return;
        }
        let kept = &mut kept[usize::from(changes)];
        if *kept < MOST_WRITES {
            *kept += 1;
            record.writes.push(write);
        } else {
            record.truncated = true;
        }
    }
}
