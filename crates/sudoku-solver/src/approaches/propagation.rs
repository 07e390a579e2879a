// Fill every forced cell, and guess only when stuck.
//
// Keep each cell's candidates as a mask of nine bits. A cell is solved when one bit is left, which
// is what `is_power_of_two` tests, and open until then. Two rules remove candidates in a unit:
//
// - A naked single is a cell with one candidate. No other cell of the unit can hold that digit.
// - A hidden single is a digit with one place in the unit. That cell can hold nothing else.
//
// Apply both to all 27 units until nothing changes. If cells are still open, take the one with the
// fewest candidates, and guess its lowest. Make the guess on a copy, so that there is nothing to
// undo. The board itself is written only once, at the end.
//
// Nothing looks for a clash directly. A wrong guess shows up as a cell with no candidate, or as a
// digit with no place in a unit. If two solved cells of a unit hold the same digit, its other
// seven cells cannot hold eight digits. So some digit has no place by the time the unit is full.
//
// Cost: O(n^b) guesses and O(b * n³) space for an n by n board with b blanks. Each round of
// deductions sweeps all 27 units in O(n²) time, and each guess copies 81 masks. In return, easy
// boards need no guess at all.
//
// Trap: forced cells alone are not enough. On the fixture `blog` they run out with 30 blanks left,
// so a loop that waits for a full board never ends. Loop until nothing changes, and then guess.

/// Each cell's candidates, in reading order. Bit 0 stands for the digit 1.
type Candidates = [u16; 81];

const ALL_DIGITS: u16 = 0b1_1111_1111;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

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

/// The solution that these candidates allow, if there is one.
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

/// Takes the digits of the unit's solved cells from its open cells. Returns `None` if that leaves
/// a cell with no candidate.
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

/// Solves each cell that is a digit's only place in the unit. Returns `None` if a digit has no
/// place at all.
fn hidden_singles(candidates: &mut Candidates, unit: &[usize; 9]) -> Option<()> {
    // `once` gathers the digits that have at least one place, and `twice` those with at least two.
    // A digit joins `twice` when a cell offers it and it is in `once` already.
    let (mut once, mut twice) = (0, 0);
    for &cell in unit {
        twice |= once & candidates[cell];
        once |= candidates[cell];
    }
    for &cell in unit {
        let only_here = candidates[cell] & !twice;
        if only_here != 0 {
            // If two digits need this cell, keep one. The next sweep finds that the other has no
            // place.
            candidates[cell] = 1 << only_here.trailing_zeros();
        }
    }
    (once == ALL_DIGITS).then_some(())
}

/// The nine cells of each row, column and box. A cell's number is `row * 9 + column`. With this
/// list, each rule is written once for all three kinds of unit.
fn units() -> [[usize; 9]; 27] {
    let mut units = [[0; 9]; 27];
    for n in 0..9 {
        // This is the top left cell of box `n`.
        let (top, left) = (n / 3 * 3, n % 3 * 3);
        for i in 0..9 {
            units[n][i] = n * 9 + i; // Cell `i` of row `n`.
            units[9 + n][i] = i * 9 + n; // Cell `i` of column `n`.
            units[18 + n][i] = (top + i / 3) * 9 + left + i % 3; // Cell `i` of box `n`.
        }
    }
    units
}

// Hints
// 1. Solve it as a person would. Keep each cell's candidates, fill whatever is forced, and guess
//    only when you are stuck.
// 2. Keep a mask of nine bits for each cell, and list the nine cells of each of the 27 units once.
//    Each rule is then written for any unit.
// 3. There are two rules. A cell with one candidate takes that digit from the rest of the unit. A
//    digit with one place in the unit takes that cell.
// 4. Apply both until nothing changes. Fail if a cell has no candidate, or if a digit has no place
//    in a unit. Succeed if every cell has one candidate.
// 5. Otherwise take the open cell with the fewest candidates, and search a copy in which it holds
//    its lowest. If that fails, remove that candidate and search again. Write the board only at the
//    end.
