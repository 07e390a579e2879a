//! The one thing that separates the boards of a check that fail from those that pass.

use std::collections::BTreeSet;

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

/// One of the digits that a case is about: a validator's given, or the answer to a solver's blank.
struct Placement {
    cell: Cell,
    digit: char,
}

impl Pattern {
    /// The shortest that is exact. `failed` indexes the cases, in order.
    pub fn of(cases: &[Case], failed: &[usize]) -> Option<Pattern> {
        let boards = Vec::from_iter(cases.iter().map(placements));
        let mut patterns = Vec::new();
        for fails in [true, false] {
            let is_inside = |index| failed.binary_search(&index).is_ok() == fails;
            let is_inside = Vec::from_iter((0..boards.len()).map(is_inside));
            for aspect in [Aspect::Cell, Aspect::Digit, Aspect::Row, Aspect::Column, Aspect::Box] {
                let values = separating_values(aspect, &boards, &is_inside);
                patterns.extend(values.map(|values| Pattern { fails, aspect, values }));
            }
        }
        patterns.into_iter().min_by_key(|pattern| pattern.values.len())
    }
}

impl Aspect {
    fn of(self, Placement { cell, digit }: &Placement) -> usize {
        match self {
            Aspect::Cell => cell.index() + 1,
            Aspect::Digit => *digit as usize - '0' as usize,
            Aspect::Row => cell.row() + 1,
            Aspect::Column => cell.column() + 1,
            Aspect::Box => cell.row() / 3 * 3 + cell.column() / 3 + 1,
        }
    }
}

fn placements(Case { board, expected, .. }: &Case) -> Vec<Placement> {
    let (cells, rows) = match expected {
        Answer::Valid(_) => (Vec::from_iter(board.givens()), &board.to_rows()),
        Answer::Rows(solution) => (Vec::from_iter(board.blanks()), solution),
    };
    cells
        .into_iter()
        .map(|cell| Placement { cell, digit: rows[cell.row()][cell.column()] })
        .collect()
}

/// The values that no board outside has, if each board inside has one of them.
fn separating_values(
    aspect: Aspect,
    boards: &[Vec<Placement>],
    is_inside: &[bool],
) -> Option<Vec<usize>> {
    let side = |wanted| boards.iter().zip(is_inside).filter(move |&(_, &inside)| inside == wanted);
    let values = |wanted| {
        BTreeSet::from_iter(side(wanted).flat_map(|(board, _)| board).map(|own| aspect.of(own)))
    };
    let own_values = &values(true) - &values(false);
    let is_exact =
        side(true).all(|(board, _)| board.iter().any(|own| own_values.contains(&aspect.of(own))));
    let is_telling = (1..=MOST_VALUES).contains(&own_values.len())
        && side(true).count() >= FEWEST_BOARDS_FOR_A_VALUE * own_values.len()
        && side(false).next().is_some();
    (is_exact && is_telling).then(|| own_values.into_iter().collect())
}
