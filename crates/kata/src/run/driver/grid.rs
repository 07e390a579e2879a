//! A board that follows a solution's writes. It holds the one definition of a guess.
//!
//! The *path* is the digits that the search stands on, in the order in which it wrote them. Writing
//! again to a cell on the path goes back on that digit and on all the later ones. Any of those that
//! is not erased stays on the board as a *leftover*, and clashes with nothing.

/// Cells are numbered 0 to 80 in reading order, and may hold any character.
#[derive(Clone)]
pub struct Grid {
    pub cells: [char; 81],
    roles: [Role; 81],
    /// How often each unit holds each digit, as a given or on the path.
    held: [[u8; 9]; 27],
    /// The cells of the path are the first `depth` of these.
    path: [usize; 81],
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It holds no digit.
    Blank,
    Given,
    /// It is on the path, and clashed with nothing when it was written.
    Placed,
    /// It is on the path, and did clash.
    Clashing,
    Leftover,
}

/// What a write did.
#[derive(Clone, Copy)]
pub struct Effect {
    /// It wrote a digit that clashes with nothing.
    pub placed: bool,
    /// It went back on so many such digits, which makes those guesses.
    pub ended_guesses: usize,
}

impl Grid {
    /// The grid with these givens.
    pub fn of(cells: [char; 81]) -> Grid {
        let mut grid =
            Grid { cells, roles: [Role::Blank; 81], held: [[0; 9]; 27], path: [0; 81], depth: 0 };
        for cell in (0..81).filter(|&cell| digit(cells[cell]).is_some()) {
            grid.roles[cell] = Role::Given;
            grid.count(cell, 1);
        }
        grid
    }

    pub fn path(&self) -> &[usize] {
        &self.path[..self.depth]
    }

    pub fn is_leftover(&self, cell: usize) -> bool {
        self.roles[cell] == Role::Leftover
    }

    pub fn write(&mut self, cell: usize, value: char) -> Effect {
        let mut ended_guesses = 0;
        while matches!(self.roles[cell], Role::Placed | Role::Clashing) {
            self.depth -= 1;
            let last = self.path[self.depth];
            ended_guesses += usize::from(self.roles[last] == Role::Placed);
            self.count(last, -1);
            self.roles[last] = Role::Leftover;
        }
        if self.roles[cell] == Role::Given {
            self.count(cell, -1);
        }
        (self.cells[cell], self.roles[cell]) = (value, Role::Blank);
        let Some(digit) = digit(value) else { return Effect { placed: false, ended_guesses } };

        let placed = units(cell).iter().all(|&unit| self.held[unit][digit] == 0);
        self.roles[cell] = if placed { Role::Placed } else { Role::Clashing };
        self.count(cell, 1);
        self.path[self.depth] = cell;
        self.depth += 1;
        Effect { placed, ended_guesses }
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
