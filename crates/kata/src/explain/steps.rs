//! A solver's writes, replayed beside the known solution. `Grid` says what a path and a leftover are.

use sudoku_board::{Board, Cell};

use crate::problem::generate::solved;
use crate::run::driver::grid::Grid;
use crate::run::driver::protocol::Write;

/// A write that changes a cell, or that takes up a leftover again.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: usize,
    pub cell: Cell,
    pub value: char,
    /// Whether it wrote a digit that clashes with no given and with nothing on the path.
    pub is_placement: bool,
    /// How many guesses it takes back.
    pub ended_guesses: usize,
    /// The length of the path after it, and of the path's right beginning.
    pub depth: usize,
    pub right: usize,
    /// A leftover that stands after it.
    pub leftover: Option<Cell>,
}

impl Step {
    pub fn is_digit(&self) -> bool {
        matches!(self.value, '1'..='9')
    }
}

/// The board must have exactly one solution.
pub fn replay(board: &Board, writes: &[Write]) -> Vec<Step> {
    let solution = cells_after(&solved(board), &[]);
    let mut grid = Grid::of(cells_after(board, &[]));
    let (mut steps, mut leftovers, mut right) = (Vec::new(), Vec::new(), 0);
    for &Write { line, cell: index, value } in writes {
        if grid.cells[index] == value && !grid.is_leftover(index) {
            continue;
        }
        if let Some(at) = grid.path().iter().rposition(|&other| other == index) {
            leftovers.extend(grid.path()[at + 1..].iter().map(|&later| Cell::at(later)));
            right = right.min(at);
        }
        let (cell, effect) = (Cell::at(index), grid.write(index, value));
        let depth = grid.path().len();
        right +=
            usize::from(depth == right + 1 && value == solution[index] && board[cell].is_none());
        leftovers.retain(|&leftover| leftover != cell);
        steps.push(Step {
            line,
            cell,
            value,
            is_placement: effect.placed,
            ended_guesses: effect.ended_guesses,
            depth,
            right,
            leftover: leftovers.last().copied(),
        });
    }
    steps
}

/// What the cells hold after these steps, in reading order.
pub fn cells_after(board: &Board, steps: &[Step]) -> [char; 81] {
    let mut cells: [char; 81] = board.to_rows().concat().try_into().expect("a board has 81 cells");
    steps.iter().for_each(|step| cells[step.cell.index()] = step.value);
    cells
}
