//! The one thing that separates the boards of a check that fail from those that pass.

use serde::{Deserialize, Serialize};
use sudoku_board::Cell;

use crate::problem::{Answer, Case};

/// A longer list would fit by chance, and so would a value with fewer boards behind it.
const MOST_VALUES: usize = 4;
const FEWEST_BOARDS_FOR_A_VALUE: usize = 9;

/// The boards that involve one of these values fail, and no others. Or they pass, and no others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    pub fails: bool,
    pub aspect: Aspect,
    /// A digit, or the number from 1 of a cell, a row, a column or a box.
    pub values: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aspect {
    Cell,
    Digit,
    Row,
    Column,
    Box,
}

impl Pattern {
    /// The shortest that is exact. `failed` indexes the cases, in order.
    pub fn of(cases: &[Case], failed: &[usize]) -> Option<Pattern> {
        let mut has_failed = vec![false; cases.len()];
        failed.iter().for_each(|&index| has_failed[index] = true);
        let placements = Vec::from_iter(cases.iter().map(placements));
        let mut patterns = Vec::new();
        for aspect in [Aspect::Cell, Aspect::Digit, Aspect::Row, Aspect::Column, Aspect::Box] {
            let (mut failing, mut passing) = (Vec::new(), Vec::new());
            for (board, &has_failed) in placements.iter().zip(&has_failed) {
                let values = board.iter().fold(0, |set, placement| set | 1 << aspect.of(placement));
                if has_failed { failing.push(values) } else { passing.push(values) }
            }
            for (fails, inside, outside) in
                [(true, &failing, &passing), (false, &passing, &failing)]
            {
                let values = separating_values(inside, outside);
                patterns.extend(values.map(|values| Pattern { fails, aspect, values }));
            }
        }
        patterns.into_iter().min_by_key(|pattern| (pattern.values.len(), !pattern.fails))
    }
}

/// One of the digits that a case is about: a validator's given, or the answer to a solver's blank.
struct Placement {
    cell: Cell,
    digit: char,
}

/// A set of values, with a bit for each.
type Values = u128;

impl Aspect {
    fn of(self, Placement { cell, digit }: &Placement) -> usize {
        match self {
            Aspect::Cell => cell.index() + 1,
            Aspect::Digit => *digit as usize - '0' as usize,
            Aspect::Row => cell.row + 1,
            Aspect::Column => cell.column + 1,
            Aspect::Box => cell.box_index() + 1,
        }
    }
}

fn placements(Case { board, expected, .. }: &Case) -> Vec<Placement> {
    match expected {
        Answer::Valid(_) => {
            let given = |cell| Some(Placement { cell, digit: board[cell]?.to_char() });
            board.givens().filter_map(given).collect()
        }
        Answer::Rows(solution) => {
            let answer = |cell: Cell| Placement { cell, digit: solution[cell.row][cell.column] };
            board.blanks().map(answer).collect()
        }
    }
}

/// The values that no board outside has, if each board inside has one of them.
fn separating_values(inside: &[Values], outside: &[Values]) -> Option<Vec<usize>> {
    let union = |boards: &[Values]| boards.iter().fold(0, |all, board| all | board);
    let own = union(inside) & !union(outside);
    let values = Vec::from_iter((1..=81).filter(|value| own >> value & 1 == 1));
    let is_exact = inside.iter().all(|board| board & own != 0) && !outside.is_empty();
    let is_telling = (1..=MOST_VALUES).contains(&values.len())
        && inside.len() >= FEWEST_BOARDS_FOR_A_VALUE * values.len();
    (is_exact && is_telling).then_some(values)
}
