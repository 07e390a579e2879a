//! Shuffles that keep a board's validity and its number of solutions.

use std::array;

use fastrand::Rng;

use crate::{Board, Cell, Digit};

/// A renaming of the digits, a reordering of rows and of columns that keeps boxes together,
/// and perhaps a transposition.
#[derive(Clone, Debug)]
pub struct Symmetry {
    digits: Vec<Digit>,
    rows: [usize; 9],
    columns: [usize; 9],
    transpose: bool,
}

impl Symmetry {
    /// A random symmetry. The same seed gives the same one.
    pub fn from_seed(seed: u64) -> Symmetry {
        let rng = &mut Rng::with_seed(seed);
        let mut digits: Vec<Digit> = Digit::all().collect();
        rng.shuffle(&mut digits);
        Symmetry { digits, rows: lines(rng), columns: lines(rng), transpose: rng.bool() }
    }

    /// The shuffled board.
    pub fn apply(&self, board: &Board) -> Board {
        let mut shuffled = Board::EMPTY;
        for cell in Cell::all() {
            let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
            let from = if self.transpose { Cell::at(column, row) } else { Cell::at(row, column) };
            shuffled[cell] = board[from].map(|digit| self.digits[digit.index()]);
        }
        shuffled
    }
}

/// Shuffles the three groups of three lines, and the lines within each group.
fn lines(rng: &mut Rng) -> [usize; 9] {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut groups);
    for group in &mut groups {
        rng.shuffle(group);
    }
    array::from_fn(|line| groups[line / 3][line % 3])
}
