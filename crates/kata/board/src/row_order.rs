//! The size of the plainest search, which is the measure of how hard a board is for backtracking.

use crate::board::Board;

/// How many digits backtracking in row order places before it has filled the board, or found that
/// it cannot. `None` if they are more than `most`.
pub fn placements_in_row_order(board: &Board, most: u64) -> Option<u64> {
    let mut search = RowOrderSearch { held: [0; 27], placements: 0, most };
    let mut blanks = Vec::new();
    for (index, symbol) in board.to_rows().concat().into_iter().enumerate() {
        let units = [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
        match symbol.to_digit(10) {
            Some(digit) => units.iter().for_each(|&unit| search.held[unit] |= 1 << digit),
            None => blanks.push(units),
        }
    }
    search.fill(&blanks);
    Some(search.placements).filter(|&placements| placements <= most)
}

struct RowOrderSearch {
    /// The digits in each unit, as bits 1 to 9.
    held: [u16; 27],
    placements: u64,
    most: u64,
}

impl RowOrderSearch {
    /// Each blank is given by its three units. Returns whether the search is over.
    fn fill(&mut self, blanks: &[[usize; 3]]) -> bool {
        let Some((units, rest)) = blanks.split_first() else { return true };
        let mut free = units.iter().fold(0b11_1111_1110, |free, &unit| free & !self.held[unit]);
        while free != 0 {
            let bit = 1 << free.trailing_zeros();
            free ^= bit;
            self.placements += 1;
            units.iter().for_each(|&unit| self.held[unit] ^= bit);
            if self.placements > self.most || self.fill(rest) {
                return true;
            }
            units.iter().for_each(|&unit| self.held[unit] ^= bit);
        }
        false
    }
}
