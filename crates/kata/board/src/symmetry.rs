//! Shuffles that keep a board's validity and its number of solutions.

use std::array;

use fastrand::Rng;

use crate::{Board, Cell, Digit};

/// The board with its digits renamed, its rows and its columns reordered so that boxes stay
/// together, and perhaps transposed. The same seed shuffles every board in the same way.
pub fn shuffled(board: &Board, seed: u64) -> Board {
    let (rng, mut digits) = (&mut Rng::with_seed(seed), Vec::from_iter(Digit::all()));
    rng.shuffle(&mut digits);
    let (rows, columns, transposes) = (lines(rng), lines(rng), rng.bool());
    let mut shuffled = Board::EMPTY;
    for cell in Cell::all() {
        let (row, column) = (rows[cell.row], columns[cell.column]);
        let from =
            if transposes { Cell { row: column, column: row } } else { Cell { row, column } };
        shuffled[cell] = board[from].map(|digit| digits[digit.index()]);
    }
    shuffled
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
