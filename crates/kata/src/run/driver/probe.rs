//! What a probed solution calls. `explain::probe` inserts the calls.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::allocator::HEAP;
use super::end::fail;
use super::grid::Grid;
use super::protocol::{Counts, Fault, Loop, MOST_SITES, MOST_WRITES, Record, Write};

/// Calls this deep are taken for endless. A search needs 81, and the stack holds more.
const DEEPEST: u64 = 2000;

/// A counter that costs no more than a plain one. Threads may lose counts, which does no harm.
struct Counter(AtomicU64);

impl Counter {
    const fn new() -> Counter {
        Counter(AtomicU64::new(0))
    }
    #[inline]
    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
    #[inline]
    fn set(&self, value: u64) -> u64 {
        self.0.store(value, Relaxed);
        value
    }
    #[inline]
    fn add(&self, change: i64) -> u64 {
        self.set(self.get().saturating_add_signed(change))
    }
}

/// A loop or a function.
struct Site {
    line: Counter,
    entered: Counter,
    last_turn: Counter,
    /// A loop's turns since it was entered, or a function's active calls.
    count: Counter,
}

static SITES: [Site; MOST_SITES] = [const {
    Site {
        line: Counter::new(),
        entered: Counter::new(),
        last_turn: Counter::new(),
        count: Counter::new(),
    }
}; MOST_SITES];
static NOW: Counter = Counter::new();
static MARKED: Counter = Counter::new();
static RECURSION: Counter = Counter::new();
static RETURN_LINE: Counter = Counter::new();
static RETURN_TIME: Counter = Counter::new();
/// The address of each of the board's rows.
static ROWS: [AtomicUsize; 9] = [const { AtomicUsize::new(0) }; 9];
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
struct Watched {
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

fn board() -> MutexGuard<'static, Watched> {
    BOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn begin(cells: &str, rows: &[Vec<char>]) {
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

pub(super) fn end(rows: &[Vec<char>]) {
    let mut board = board();
    board.missed_some |= !rows.iter().flatten().eq(&board.grid.cells);
}

pub(super) fn record() -> Record {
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

#[inline]
pub fn enter(site: usize, line: u64) {
    SITES[site].line.set(line);
    SITES[site].entered.set(NOW.get());
    SITES[site].count.set(0);
}

#[inline]
pub fn turn(site: usize) {
    SITES[site].last_turn.set(NOW.add(1));
    SITES[site].count.add(1);
}

/// A call that is active until this is dropped.
pub struct Call(usize);

#[inline]
pub fn call(site: usize, line: u64) -> Call {
    NOW.add(1);
    if SITES[site].count.add(1) > DEEPEST {
        RECURSION.set(line);
        fail(Fault::StackOverflow);
    }
    Call(site)
}

impl Drop for Call {
    #[inline]
    fn drop(&mut self) {
        SITES[self.0].count.add(-1);
    }
}

pub fn returns_false(line: u64) -> bool {
    RETURN_LINE.set(line);
    RETURN_TIME.set(NOW.get());
    false
}

#[inline]
pub fn guess() {
    MARKED.add(1);
}

/// The left side of an assignment. Its `watch` gives a [`Watch`] for a `char`. For any other type
/// the call falls through to [`Unwatched`], so no type needs a trait, and others cost nothing.
pub struct Place<'a, T: ?Sized>(usize, Unwatched<'a, T>);
pub struct Unwatched<'a, T: ?Sized>(&'a mut T);

#[inline]
pub fn place<T: ?Sized>(line: usize, place: &mut T) -> Place<'_, T> {
    Place(line, Unwatched(place))
}

impl Place<'_, char> {
    #[inline]
    pub fn watch(&mut self) -> Watch<'_> {
        Watch { line: self.0, old: *self.1.0, place: self.1.0 }
    }
}

impl<T: ?Sized> Unwatched<'_, T> {
    #[inline]
    pub fn watch(&mut self) -> &mut T {
        self.0
    }
}

/// Stands for a `char` during one assignment, and records it afterwards if it is on the board.
pub struct Watch<'a> {
    line: usize,
    old: char,
    place: &'a mut char,
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let address = (&raw const *self.place).addr();
        let cell = ROWS.iter().enumerate().find_map(|(row, start)| {
            let column = address.wrapping_sub(start.load(Relaxed)) / size_of::<char>();
            (column < 9).then(|| row * 9 + column)
        });
        if let Some(cell) = cell {
            board().write(self.old, Write { line: self.line, cell, value: *self.place });
        }
    }
}

impl Watched {
    fn write(&mut self, old: char, write: Write) {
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

impl<'a, T: ?Sized> Deref for Place<'a, T> {
    type Target = Unwatched<'a, T>;
    fn deref(&self) -> &Self::Target {
        &self.1
    }
}

impl<T: ?Sized> DerefMut for Place<'_, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.1
    }
}

impl Deref for Watch<'_> {
    type Target = char;
    fn deref(&self) -> &char {
        self.place
    }
}

impl DerefMut for Watch<'_> {
    fn deref_mut(&mut self) -> &mut char {
        self.place
    }
}
