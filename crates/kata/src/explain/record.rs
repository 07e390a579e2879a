//! Plain questions about what the probe saw.

use crate::run::driver::protocol::{Loop, Record};

/// Reading the givens into tables takes fewer ticks than this, and solving a board takes more.
const SETTING_UP: u64 = 400;
/// One pass over the board takes at most this many ticks, even with a call for each cell.
const ONE_PASS: u64 = 171;
/// No loop over cells, digits or units turns this often.
const ENDLESS: u64 = 1000;

impl Record {
    /// Whether the writes are the search itself. A solution with a grid of its own never takes a
    /// write back. It works before its first write, and then fills the board in one pass.
    pub fn shows_search(&self) -> bool {
        let Some(first) = self.first_change else { return false };
        let mut written = [false; 81];
        let takes_back = self
            .writes
            .iter()
            .any(|write| write.value == '.' || std::mem::replace(&mut written[write.cell], true));
        let works_first = first > SETTING_UP.max(2 * (self.now - first));
        let copies = self.assignments >= 81 && self.last_change - first <= ONE_PASS;
        !self.missed_some && (takes_back || !works_first && !copies)
    }

    /// The guesses on all boards: those at the marker if there is one, or those that were seen.
    pub fn count_guesses(&self, is_marked: bool) -> Option<u64> {
        let are_seen = self.shows_search() || self.guesses > 0 && !self.missed_some;
        if is_marked { Some(self.marked) } else { are_seen.then_some(self.guesses) }
    }

    /// The outermost loop that was turning all through the later half of the run.
    pub fn endless_loop(&self) -> Option<&Loop> {
        let half = self.now / 2;
        let endless = |l: &&Loop| l.turns > ENDLESS && l.entered < half && l.last_turn > half;
        self.loops.iter().filter(endless).min_by_key(|l| l.entered)
    }
}
