//! Replays a solver's writes beside the known solution, and notes the first of each kind of slip.
//!
//! The *path* is the digits that the search stands on, in the order in which it wrote them. Going
//! back to a cell on the path drops the later ones. Any of those that is not erased is a *leftover*.

use sudoku_board::Board;

use crate::exec::driver::grid::Grid;
use crate::exec::driver::protocol::Write;
use crate::problem::generate::solved;

/// Each `usize` that is not a cell is an index into the writes.
#[derive(Default)]
pub(super) struct Slips {
    pub changed_given: Option<usize>,
    pub not_a_digit: Option<usize>,
    pub kept_clash: Option<usize>,
    pub erased_solution: Option<usize>,
    pub leftover: Option<Leftover>,
    /// Whether it has written over a leftover, as if that were a blank.
    pub overwrites_leftovers: bool,
    /// Whether it has kept a digit that clashes only with leftovers.
    pub ignores_leftovers: bool,
    /// Whether it has written a digit that clashes, as one that checks afterwards does.
    pub writes_first: bool,
    /// Whether it has written to a cell that was not the first blank, in reading order.
    pub leaves_row_order: bool,
    /// Whether it has taken back a right digit and later got further, as one that looks ahead does.
    pub looks_ahead: bool,
    pub peak: Peak,
}

#[derive(Clone, Copy)]
pub(super) struct Leftover {
    /// The first digit that was written while a leftover stood.
    pub at: usize,
    pub cell: usize,
}

/// The furthest that the path got while all of it was right.
#[derive(Default)]
pub(super) struct Peak {
    /// The cells of that path.
    pub cells: Vec<usize>,
    /// How many writes had been made.
    pub after: usize,
    /// The wrong digits that it tried from there.
    pub tried: Vec<Write>,
    /// The write that then took a right digit back.
    pub taken_back: Option<usize>,
}

#[derive(Clone, Copy)]
struct Placed {
    at: usize,
    write: Write,
    fits_path: bool,
    fits_board: bool,
}

struct Replay {
    slips: Slips,
    solution: [char; 81],
    /// The givens and the path, and the board as it really is.
    ideal: Grid,
    real: Grid,
    path: Vec<Placed>,
    /// How much of the path is right.
    right: usize,
    leftovers: Vec<usize>,
}

/// `returned` says that these are all the writes of a solver that then returned.
pub(super) fn replay(board: &Board, writes: &[Write], returned: bool) -> Slips {
    let (givens, blanks) = (Grid::of_board(board), board.blanks().count());
    let mut replay = Replay {
        slips: Slips::default(),
        solution: Grid::of_board(&solved(board)).cells,
        ideal: givens.clone(),
        real: givens.clone(),
        path: Vec::new(),
        right: 0,
        leftovers: Vec::new(),
    };
    let mut at = 0;
    while let Some(&write) = writes.get(at) {
        let old = replay.ideal.cells[write.cell];
        let is_restored = |next: &Write| next.cell == write.cell && next.value == old;
        if old != '.' && write.value == old {
            // Writing a digit again says nothing new.
        } else if old != '.' && writes.get(at + 1).is_some_and(is_restored) {
            // Some solvers lift a digit off the board while they check it.
        } else if givens.cells[write.cell] != '.' {
            replay.slips.changed_given = Some(at);
            return replay.slips;
        } else if replay.right == blanks {
            replay.slips.erased_solution = Some(at);
            return replay.slips;
        } else {
            replay.write(at, write);
        }
        at += 1;
    }
    if returned {
        replay.leave_last(true);
    }
    replay.slips
}

impl Replay {
    fn write(&mut self, at: usize, write: Write) {
        let goes_back = self.ideal.cells[write.cell] != '.';
        if self.path.last().is_some_and(|last| last.write.cell != write.cell) {
            self.leave_last(!goes_back && write.value != '.');
        }
        if goes_back {
            self.go_back(at, write.cell);
        } else if let Some(index) = self.leftovers.iter().position(|&cell| cell == write.cell) {
            self.leftovers.swap_remove(index);
            self.slips.overwrites_leftovers |= write.value != '.';
        }
        let fits_board = self.real.write(write.cell, write.value).placed;
        let fits_path = self.ideal.write(write.cell, write.value).placed;
        if write.value != '.' {
            self.place(Placed { at, write, fits_path, fits_board });
        }
    }

    /// The search turns to another cell, and `keeps` the last digit of its path or not.
    fn leave_last(&mut self, keeps: bool) {
        let Some(last) = self.path.last() else { return };
        if !matches!(last.write.value, '1'..='9') {
            self.slips.not_a_digit.get_or_insert(last.at);
        } else if keeps && !last.fits_path {
            self.slips.kept_clash.get_or_insert(last.at);
        } else if keeps && !last.fits_board {
            self.slips.ignores_leftovers = true;
        }
    }

    fn go_back(&mut self, at: usize, cell: usize) {
        while let Some(later) = self.path.pop().filter(|last| last.write.cell != cell) {
            self.ideal.write(later.write.cell, '.');
            self.leftovers.push(later.write.cell);
        }
        if self.path.len() < self.right {
            self.right = self.path.len();
            self.slips.peak.taken_back.get_or_insert(at);
        }
    }

    fn place(&mut self, placed: Placed) {
        let (slips, Placed { at, write, .. }) = (&mut self.slips, placed);
        slips.writes_first |= !placed.fits_path;
        slips.leaves_row_order |= self.ideal.cells[..write.cell].contains(&'.');
        if let Some(&cell) = self.leftovers.last() {
            slips.leftover.get_or_insert(Leftover { at, cell });
        }
        let on_right_path = self.right == self.path.len();
        self.path.push(placed);
        if on_right_path && write.value == self.solution[write.cell] {
            self.right += 1;
            if self.right > slips.peak.cells.len() {
                slips.looks_ahead |= slips.peak.taken_back.is_some();
                let cells = self.path.iter().map(|placed| placed.write.cell).collect();
                slips.peak = Peak { cells, after: at + 1, ..Peak::default() };
            }
        } else if on_right_path && slips.peak.taken_back.is_none() {
            slips.peak.tried.push(write);
        }
    }
}
