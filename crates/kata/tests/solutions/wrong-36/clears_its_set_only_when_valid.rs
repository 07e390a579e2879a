// It reuses one set, and the early return passes over the line that clears it.
// verdict: Wrong Answer
// cause: leaked-state

use std::collections::BTreeSet;
use std::sync::Mutex;

static SEEN: Mutex<BTreeSet<(usize, char)>> = Mutex::new(BTreeSet::new());

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = SEEN.lock().unwrap();
        for (cell, digit) in board.concat().into_iter().enumerate() {
            let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            if digit != '.' && !units.iter().all(|&unit| seen.insert((unit, digit))) {
                return false;
            }
        }
        seen.clear();
        true
    }
}
