//! Counts the heap, and ends the run when the solution asks for too much.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

use super::protocol::{Figures, HEAP_LIMIT};

pub struct Counting {
    on: AtomicBool,
    /// What ends the run.
    over_the_limit: OnceLock<fn() -> !>,
    /// Bytes allocated less bytes freed, since counting began.
    live: AtomicIsize,
    peak: AtomicIsize,
}

#[cfg_attr(kata_driver, global_allocator)]
pub static HEAP: Counting = Counting {
    on: AtomicBool::new(false),
    over_the_limit: OnceLock::new(),
    live: AtomicIsize::new(0),
    peak: AtomicIsize::new(0),
};

impl Counting {
    pub fn start(&self, over_the_limit: fn() -> !) {
        self.over_the_limit.get_or_init(|| over_the_limit);
        self.on.store(true, Relaxed);
    }

    pub fn stop(&self) {
        self.on.store(false, Relaxed);
    }

    pub fn uncounted(&self, work: impl FnOnce()) {
        self.stop();
        work();
        self.on.store(true, Relaxed);
    }

    /// Raises the peak in the figures to the most that `work` held at once.
    pub fn measure<T>(&self, figures: &mut Figures, work: impl FnOnce() -> T) -> T {
        let before = self.live.load(Relaxed);
        self.peak.store(before, Relaxed);
        let result = work();
        figures.peak_heap = figures.peak_heap.max(self.peak.load(Relaxed).abs_diff(before) as u64);
        result
    }

    /// A `Layout`'s size always fits an `isize`.
    fn resize(&self, old: usize, new: usize) {
        if self.on.load(Relaxed) {
            let change = new as isize - old as isize;
            let live = self.live.fetch_add(change, Relaxed).saturating_add(change);
            if new > old {
                self.peak.fetch_max(live, Relaxed);
            }
            if live > HEAP_LIMIT as isize
                && let Some(end) = self.over_the_limit.get()
            {
                self.stop();
                end();
            }
        }
    }
}

// SAFETY: every method passes its arguments to `System` unchanged, and returns what that does.
// None unwinds. Over the limit the counting stops, so that ending the run cannot recurse.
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
