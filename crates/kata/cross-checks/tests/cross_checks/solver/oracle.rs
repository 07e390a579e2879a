//! A plain counter of solutions, which shares no code with the solver.

use std::sync::LazyLock;

use sudoku_board::{Board, Cell, Unit};

/// A set of cells. Bit `9 * row + column` stands for a cell.
type Cells = u128;

static UNITS: LazyLock<Vec<Cells>> =
    LazyLock::new(|| Unit::all().map(|unit| unit.cells().map(set_of).sum()).collect());

/// Counts the board's solutions, and stops at `limit`.
pub fn count_solutions(rows: &[Vec<char>], limit: usize) -> usize {
    let board = Board::from_rows(rows).unwrap();
    if !board.clashes().is_empty() {
        return 0;
    }
    let every_cell = Cell::all().map(set_of).sum();
    let mut state = State { blanks: every_cell, places: [every_cell; 9] };
    for cell in board.givens() {
        let digit = rows[cell.row][cell.column] as usize - '1' as usize;
        state = state.with(set_of(cell), digit);
    }
    state.count(limit)
}

#[derive(Clone, Copy)]
struct State {
    blanks: Cells,
    /// For each digit, the cells that hold it or still may.
    places: [Cells; 9],
}

impl State {
    fn with(self, cell: Cells, digit: usize) -> State {
        let mut places = self.places.map(|places| places & !cell);
        for unit in UNITS.iter().filter(|&unit| unit & cell != 0) {
            places[digit] &= !unit;
        }
        places[digit] |= cell;
        State { blanks: self.blanks & !cell, places }
    }

    fn count(self, limit: usize) -> usize {
        if self.blanks == 0 || limit == 0 {
            return limit.min(1);
        }
        let moves = self.fewest_moves().into_iter();
        moves.fold(0, |found, (cell, digit)| found + self.with(cell, digit).count(limit - found))
    }

    /// A short list of moves, of which every solution makes exactly one: the candidates of a blank,
    /// or the places of a digit in a unit.
    fn fewest_moves(self) -> Vec<(Cells, usize)> {
        // `more_than[n]` is the cells that have more than `n` candidates.
        let mut more_than = [0; 3];
        for places in self.places {
            let [zero, one, two] = more_than;
            more_than = [zero | places, one | zero & places, two | one & places];
        }
        let fewest = more_than.iter().find_map(|more| each(self.blanks & !more).next());
        let cell = fewest.or(each(self.blanks).next()).unwrap();
        let candidates = (0..9).filter(|&digit| self.places[digit] & cell != 0);
        let mut moves: Vec<_> = candidates.map(|digit| (cell, digit)).collect();

        for digit in 0..9 {
            if moves.len() <= 1 {
                break;
            }
            for unit in UNITS.iter() {
                let places = self.places[digit] & unit;
                let is_placed = places & !self.blanks != 0;
                if !is_placed && (places.count_ones() as usize) < moves.len() {
                    moves = each(places).map(|cell| (cell, digit)).collect();
                }
            }
        }
        moves
    }
}

fn set_of(cell: Cell) -> Cells {
    1 << (9 * cell.row + cell.column)
}

/// Each cell of the set, as a set of its own.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
