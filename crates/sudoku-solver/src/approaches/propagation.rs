//! Fill every forced cell, and guess only when stuck.
//!
//! Two rules force a cell. A naked single is a cell with one candidate left, so its peers cannot
//! hold that digit. A hidden single is a digit with one place left in a unit, so that cell holds
//! it. Apply both until nothing changes. If cells are still open, guess on a copy, and go on.
//!
//! Cost: a sweep of the 27 units for each round of deductions. Easy boards need no guess, and
//! hard ones few.
//!
//! Trap: forced cells alone are not enough. On the blog board they run out with 30 blanks left,
//! so a loop that waits for a full board never ends. Loop until nothing changes, then guess.

/// Each cell's candidates, in reading order. Bit 0 stands for the digit 1.
type Candidates = [u16; 81];

const ALL_DIGITS: u16 = 0b1_1111_1111;

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let candidates = std::array::from_fn(|cell| match board[cell / 9][cell % 9] {
        '.' => ALL_DIGITS,
        given => 1 << (given as u8 - b'1'),
    });
    if let Some(solution) = search(candidates, &units()) {
        for (cell, digit) in solution.into_iter().enumerate() {
            board[cell / 9][cell % 9] = char::from(b'1' + digit.trailing_zeros() as u8);
        }
    }
}

fn search(mut candidates: Candidates, units: &[[usize; 9]]) -> Option<Candidates> {
    loop {
        let before = candidates;
        for unit in units {
            naked_singles(&mut candidates, unit)?;
            hidden_singles(&mut candidates, unit)?;
        }
        if candidates == before {
            break;
        }
    }

    let open = (0..81).filter(|&cell| !candidates[cell].is_power_of_two());
    let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
        return Some(candidates);
    };
    // kata: guess
    let mut guess = candidates;
    guess[cell] = 1 << candidates[cell].trailing_zeros();
    // If the guess fails, that is a deduction too: the cell holds one of its other candidates.
    candidates[cell] &= !guess[cell];
    search(guess, units).or_else(|| search(candidates, units))
}

/// Takes the digits of the unit's solved cells from its other cells. `None` at a dead end.
fn naked_singles(candidates: &mut Candidates, unit: &[usize; 9]) -> Option<()> {
    let mut solved = 0;
    for &cell in unit {
        if candidates[cell].is_power_of_two() {
            solved |= candidates[cell];
        }
    }
    for &cell in unit {
        if !candidates[cell].is_power_of_two() {
            candidates[cell] &= !solved;
        }
    }
    unit.iter().all(|&cell| candidates[cell] != 0).then_some(())
}

/// Solves each cell that is a digit's only place in the unit. `None` at a dead end.
fn hidden_singles(candidates: &mut Candidates, unit: &[usize; 9]) -> Option<()> {
    let (mut once, mut twice) = (0, 0);
    for &cell in unit {
        twice |= once & candidates[cell];
        once |= candidates[cell];
    }
    for &cell in unit {
        let only_here = candidates[cell] & !twice;
        if only_here != 0 {
            // Were there two such digits, the other now has no place, which the next sweep finds.
            candidates[cell] = 1 << only_here.trailing_zeros();
        }
    }
    (once == ALL_DIGITS).then_some(())
}

/// The cells of each row, column and box.
fn units() -> [[usize; 9]; 27] {
    std::array::from_fn(|unit| {
        let n = unit % 9;
        std::array::from_fn(|i| match unit / 9 {
            0 => n * 9 + i,
            1 => i * 9 + n,
            _ => (n / 3 * 3 + i / 3) * 9 + n % 3 * 3 + i % 3,
        })
    })
}
