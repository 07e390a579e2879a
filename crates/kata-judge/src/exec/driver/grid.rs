//! A board that follows a solution's writes. It holds the one definition of a guess.

/// Cells are numbered 0 to 80 in reading order, and may hold any character.
#[derive(Clone)]
pub struct Grid {
    pub cells: [char; 81],
    /// How often each unit holds each digit.
    held: [[u8; 9]; 27],
    /// Whether the cell holds a written digit that clashed with nothing at the time.
    placed: [bool; 81],
}

/// What a write did.
#[derive(Clone, Copy)]
pub struct Effect {
    /// It wrote a digit that clashes with nothing.
    pub placed: bool,
    /// It took back such a digit, which makes that one a guess.
    pub ended_guess: bool,
}

impl Grid {
    pub const EMPTY: Grid = Grid { cells: ['.'; 81], held: [[0; 9]; 27], placed: [false; 81] };

    /// The grid with these givens.
    pub fn of(cells: [char; 81]) -> Grid {
        let mut grid = Grid::EMPTY;
        for (cell, value) in cells.into_iter().enumerate() {
            grid.write(cell, value);
        }
        Grid { placed: [false; 81], ..grid }
    }

    /// Whether the value is a digit that no peer of the cell holds.
    pub fn fits(&self, cell: usize, value: char) -> bool {
        let Some(digit) = digit(value) else { return false };
        let own = u8::from(self.cells[cell] == value);
        let [row, column, block] = units(cell);
        self.held[row][digit] + self.held[column][digit] + self.held[block][digit] == 3 * own
    }

    pub fn write(&mut self, cell: usize, value: char) -> Effect {
        let effect = Effect { placed: self.fits(cell, value), ended_guess: self.placed[cell] };
        self.count(cell, -1);
        self.cells[cell] = value;
        self.count(cell, 1);
        self.placed[cell] = effect.placed;
        effect
    }

    fn count(&mut self, cell: usize, change: i8) {
        if let Some(digit) = digit(self.cells[cell]) {
            for &unit in &units(cell) {
                self.held[unit][digit] = self.held[unit][digit].wrapping_add_signed(change);
            }
        }
    }
}

/// 0 to 8, for `1` to `9`.
fn digit(value: char) -> Option<usize> {
    if matches!(value, '1'..='9') { Some(value as usize - '1' as usize) } else { None }
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}
