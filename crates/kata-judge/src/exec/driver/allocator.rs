//! Counts the heap, and ends the run when the solution asks for too much.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

pub struct Counting {
    on: AtomicBool,
    /// Bytes allocated less bytes freed, since counting began.
    live: AtomicIsize,
    peak: AtomicIsize,
    limit: AtomicIsize,
}

#[cfg_attr(not(test), global_allocator)]
pub static HEAP: Counting = Counting {
    on: AtomicBool::new(false),
    live: AtomicIsize::new(0),
    peak: AtomicIsize::new(0),
    limit: AtomicIsize::new(0),
};

impl Counting {
    pub fn start(&self, limit: isize) {
        self.limit.store(limit, Relaxed);
        self.on.store(true, Relaxed);
    }

    pub fn stop(&self) {
        self.on.store(false, Relaxed);
    }

    /// The result of `work`, and the most that it had allocated at once.
    pub fn peak_of<T>(&self, work: impl FnOnce() -> T) -> (T, isize) {
        let before = self.live.load(Relaxed);
        self.peak.store(before, Relaxed);
        (work(), self.peak.load(Relaxed) - before)
    }

    /// A `Layout`'s size always fits an `isize`.
    fn resize(&self, old: usize, new: usize) {
        if self.on.load(Relaxed) {
            let change = new as isize - old as isize;
            let live = self.live.fetch_add(change, Relaxed).saturating_add(change);
            self.peak.fetch_max(live, Relaxed);
            if live > self.limit.load(Relaxed) {
                super::finish(|| "memory".into());
            }
        }
    }
}

// SAFETY: every method passes its arguments to `System` unchanged, and returns what that does.
// None unwinds: `finish` stops the counting, so it cannot recurse, and then exits.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size());
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size());
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.resize(layout.size(), size);
        // SAFETY: the block came from `System`, and the caller's contract is `System`'s.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.resize(layout.size(), 0);
        // SAFETY: the block came from `System`, and the caller's contract is `System`'s.
        unsafe { System.dealloc(block, layout) }
    }
}
