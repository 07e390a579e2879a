//! What the probe has seen so far.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::allocator::HEAP;
use super::grid::Grid;
use super::protocol::{Counts, Loop, MOST_SITES, MOST_WRITES, Record, Write};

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
pub struct Site {
    pub line: Counter,
    pub entered: Counter,
    pub last_turn: Counter,
    /// A loop's turns since it was entered, or a function's active calls.
    pub count: Counter,
}

pub static SITES: [Site; MOST_SITES] = [const {
    Site {
        line: Counter::new(),
        entered: Counter::new(),
        last_turn: Counter::new(),
        count: Counter::new(),
    }
}; MOST_SITES];
pub static NOW: Counter = Counter::new();
pub static MARKED: Counter = Counter::new();
pub static RECURSION: Counter = Counter::new();
pub static RETURN_LINE: Counter = Counter::new();
pub static RETURN_TIME: Counter = Counter::new();
/// The address of each of the board's rows.
pub static ROWS: [AtomicUsize; 9] = [const { AtomicUsize::new(0) }; 9];
static BOARD: Mutex<Watched> = Mutex::new(Watched {
    grid: Grid::EMPTY,
    writes: Vec::new(),
    kept: [0; 2],
    truncated: false,
    missed_some: false,
    counts: Counts { writes: 0, steps: 0, placements: 0, guesses: 0, marked: 0 },
    first_change: None,
    last_change: 0,
});

/// The board as the writes have left it. See [`Record`] for the other fields.
pub struct Watched {
    grid: Grid,
    writes: Vec<Write>,
    /// How many of the writes left their cell alone, and how many changed it.
    kept: [usize; 2],
    truncated: bool,
    missed_some: bool,
    counts: Counts,
    first_change: Option<u64>,
    last_change: u64,
}

pub fn board() -> MutexGuard<'static, Watched> {
    BOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin(cells: &str, rows: &[Vec<char>]) {
    let mut board = board();
    // All the room is taken at once, so that the record is never mistaken for the solution's heap.
    board.writes.clear();
    HEAP.uncounted(|| board.writes.reserve(2 * MOST_WRITES));
    (board.kept, board.truncated, board.first_change) = ([0; 2], false, None);
    board.grid = Grid::EMPTY;
    board.grid.cells.iter_mut().zip(cells.chars()).for_each(|(cell, value)| *cell = value);
    ROWS.iter().zip(rows).for_each(|(start, row)| start.store(row.as_ptr().addr(), Relaxed));
    NOW.set(0);
}

pub fn end(rows: &[Vec<char>]) {
    let mut board = board();
    board.missed_some |= !rows.iter().flatten().eq(&board.grid.cells);
}

pub fn record() -> Record {
    let board = board();
    let as_line = |counter: &Counter| Some(counter.get() as usize).filter(|&line| line > 0);
    let as_loop = |site: &Site| {
        let (entered, last_turn) = (site.entered.get(), site.last_turn.get());
        Some(Loop { line: as_line(&site.line)?, entered, last_turn, turns: site.count.get() })
    };
    Record {
        writes: board.writes.clone(),
        truncated: board.truncated,
        missed_some: board.missed_some,
        counts: Counts { marked: MARKED.get(), ..board.counts },
        now: NOW.get(),
        first_change: board.first_change,
        last_change: board.last_change,
        loops: SITES.iter().filter_map(as_loop).collect(),
        recursion: as_line(&RECURSION),
        returned_false: as_line(&RETURN_LINE).filter(|_| RETURN_TIME.get() == NOW.get()),
    }
}

impl Watched {
    pub fn write(&mut self, old: char, write: Write) {
        self.counts.writes += 1;
        self.missed_some |= old != self.grid.cells[write.cell];
        // Writing a digit over the same one that an abandoned search left there is a placement.
        let changes = old != write.value || self.grid.is_leftover(write.cell);
        if changes {
            if self.first_change.is_none() {
                // Counting the units waits until now, so that a build without the probe skips it.
                self.grid = Grid::of(self.grid.cells);
                self.first_change = Some(NOW.get());
            }
            let effect = self.grid.write(write.cell, write.value);
            self.counts.steps += 1;
            self.counts.placements += u64::from(effect.placed);
            self.counts.guesses += effect.ended_guesses as u64;
            self.last_change = NOW.get();
        } else if old == '.' {
            return;
        }
        let kept = &mut self.kept[usize::from(changes)];
        if *kept < MOST_WRITES {
            *kept += 1;
            self.writes.push(write);
        } else {
            self.truncated = true;
        }
    }
}
