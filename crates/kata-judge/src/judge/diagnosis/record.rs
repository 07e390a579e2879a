//! Plain questions about what the probe saw.

use sudoku_board::{Board, Cell};

use super::Diagnosis;
use crate::exec::driver::grid::Grid;
use crate::exec::driver::protocol::{Loop, Record, Write};
use crate::judge::picture::Picture;

/// Reading the givens into tables takes fewer ticks than this, and solving a board takes more.
const SETTING_UP: u64 = 400;
/// No loop over cells, digits or units turns this often.
const ENDLESS: u64 = 1000;

impl Record {
    /// Whether the writes are the search itself. A solution with a grid of its own does nearly all
    /// of its work before its first write, and never takes a write back.
    pub(crate) fn shows_search(&self) -> bool {
        let Some(first) = self.first_change else { return false };
        let mut written = [false; 81];
        let takes_back = self
            .writes
            .iter()
            .any(|write| write.value == '.' || std::mem::replace(&mut written[write.cell], true));
        let works_first = first > SETTING_UP.max(2 * (self.now - first));
        !self.missed_some && (takes_back || !works_first)
    }

    /// The guesses on all boards: those at the marker if there is one, or those that were seen.
    pub(crate) fn guesses(&self, is_marked: bool) -> Option<u64> {
        let are_seen = self.shows_search() || self.counts.guesses > 0 && !self.missed_some;
        if is_marked { Some(self.counts.marked) } else { are_seen.then_some(self.counts.guesses) }
    }

    /// Whether it did more than set itself up, without changing the board.
    pub(super) fn worked_unseen(&self) -> bool {
        self.now > SETTING_UP || self.missed_some
    }

    /// The outermost loop that was turning all through the later half of the run.
    pub(crate) fn endless_loop(&self) -> Option<&Loop> {
        let half = self.now / 2;
        let endless = |l: &&Loop| l.turns > ENDLESS && l.entered < half && l.last_turn > half;
        self.loops.iter().filter(endless).min_by_key(|l| l.entered)
    }
}

impl Grid {
    pub(crate) fn of_board(board: &Board) -> Grid {
        let cells = board.to_rows().concat();
        Grid::of(cells.try_into().expect("a board has 81 cells"))
    }
}

/// The board after some of a solver's writes.
pub(super) struct Moment {
    pub grid: Grid,
    /// How many of the writes changed a cell, and how many were placements.
    pub steps: usize,
    pub placements: usize,
}

impl Moment {
    pub fn after(board: &Board, writes: &[Write]) -> Moment {
        let mut moment = Moment { grid: Grid::of_board(board), steps: 0, placements: 0 };
        for write in writes {
            if moment.grid.cells[write.cell] != write.value {
                moment.steps += 1;
                moment.placements += usize::from(moment.grid.write(write.cell, write.value).placed);
            }
        }
        moment
    }

    pub fn rows(&self) -> Vec<Vec<char>> {
        self.grid.cells.chunks(9).map(<[char]>::to_vec).collect()
    }

    /// Gives the diagnosis this moment, with these cells marked.
    pub fn show(&self, marked: &[Cell], diagnosis: Diagnosis) -> Diagnosis {
        let moment = Picture::new("State at the fault", &self.rows(), marked);
        Diagnosis { moment, step: Some(self.steps), ..diagnosis }
    }
}

/// The cell that the probe knows by this number.
pub(super) fn cell(number: usize) -> Cell {
    Cell::all().nth(number).expect("the probe numbers 81 cells")
}
