//! What a probed solution calls. `explain::probe` inserts the calls. The repair uses two of them,
//! `turn` and `call`, to stop an edit that hangs.

use std::ops::{Deref, DerefMut};
use std::panic;
use std::sync::atomic::Ordering::Relaxed;

use super::end::fail;
use super::protocol::{Fault, Write};
use super::watched::{
    CONDITIONS, MARKED, NOW, RECURSION, RETURNS_LEFT, ROWS, SITES, TRIAL_DEPTH, TRIAL_STEPS, board,
};

/// Calls this deep are taken for endless. A search needs 81, and the stack holds more.
const DEEPEST: u64 = 2000;

#[inline]
pub fn enter(site: usize, line: u64) {
    SITES[site].line.set(line);
    SITES[site].entered.set(NOW.get());
    SITES[site].count.set(0);
}

/// This and `call` are never inlined, since a trial of edits is built without optimisation.
#[inline(never)]
pub fn turn(site: usize) {
    SITES[site].last_turn.set(step());
    SITES[site].count.add(1);
}

/// A call that is active until this is dropped.
pub struct Call(usize);

#[inline(never)]
pub fn call(site: usize, line: u64) -> Call {
    step();
    let (depth, call) = (SITES[site].count.add(1), Call(site));
    if depth == 1 {
        SITES[site].outer_calls.add(1);
    } else if depth > TRIAL_DEPTH.get() {
        end_trial();
    } else if depth > DEEPEST {
        RECURSION.set(line);
        fail(Fault::StackOverflow);
    }
    call
}

impl Drop for Call {
    #[inline(never)]
    fn drop(&mut self) {
        SITES[self.0].count.add(-1);
    }
}

fn step() -> u64 {
    let now = NOW.add(1);
    if now > TRIAL_STEPS.get() {
        end_trial();
    }
    now
}

/// Unwinds without the panic hook.
fn end_trial() -> ! {
    panic::resume_unwind(Box::new(()))
}

#[inline]
pub fn returns<T>(site: usize, line: usize, value: T) -> T {
    note_return(site, line, None);
    value
}

#[inline]
pub fn returns_bool(site: usize, line: usize, value: bool) -> bool {
    note_return(site, line, Some(value));
    value
}

/// A helper that is called again and again tells nothing about where the search went.
#[inline]
fn note_return(site: usize, line: usize, value: Option<bool>) {
    if RETURNS_LEFT.get() > 0 && SITES[site].outer_calls.get() == 1 {
        RETURNS_LEFT.add(-1);
        board().returned(site, line, value);
    }
}

#[inline]
pub fn condition(number: usize, holds: bool) -> bool {
    CONDITIONS[number].tested.add(1);
    CONDITIONS[number].held.add(i64::from(holds));
    holds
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
            let mut board = board();
            board.write(self.old, Write { line: self.line, cell, value: *self.place });
            if board.undoes_writes {
                *self.place = self.old;
            }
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
