//! What the failures among many small boards have in common.

use std::fmt;
use std::mem::discriminant;

use sudoku_board::{Cell, Digit, Unit};

use crate::base::text::list;

/// A small board that is about one digit, in one cell or in two.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub cells: [Cell; 2],
    pub digit: Digit,
}

/// Every failure has each of the features that is there.
pub(super) struct Pattern {
    /// Its digit is one of these, which are not all nine.
    pub digits: Option<Vec<Digit>>,
    /// One of its cells lies here.
    pub place: Option<Place>,
    /// Whether every sample that has the features fails.
    pub is_exact: bool,
}

/// A cell, or some units.
#[derive(Clone)]
pub(super) enum Place {
    Cell(Cell),
    Units(Vec<Unit>),
}

impl Pattern {
    /// `failed` indexes the samples. `None` if it is empty.
    pub fn of(samples: &[Sample], failed: &[usize]) -> Option<Pattern> {
        let failures: Vec<Sample> = failed.iter().map(|&index| samples[index]).collect();
        let digits: Vec<Digit> =
            Digit::all().filter(|&d| failures.iter().any(|f| f.digit == d)).collect();
        // Places are the same for each digit, so the samples of one digit stand for all.
        let cells_of = |samples: &[Sample]| -> Vec<[Cell; 2]> {
            samples.iter().filter(|s| Some(&s.digit) == digits.first()).map(|s| s.cells).collect()
        };
        let (all, failing) = (cells_of(samples), cells_of(&failures));
        let size = |place: &Place| all.iter().filter(|cells| place.touches(cells)).count();
        let place = places(failing.first()?, &all, &failing)
            .filter(|place| failures.iter().all(|failure| place.touches(&failure.cells)))
            .min_by_key(size)
            .filter(|place| size(place) < all.len());
        let is_exact = place.as_ref().map_or(all.len(), size) * digits.len() == failures.len();
        Some(Pattern { digits: Some(digits).filter(|digits| digits.len() < 9), place, is_exact })
    }
}

/// The places worth trying: those of one failure, and the units in which everything fails.
fn places(
    one: &[Cell; 2],
    all: &[[Cell; 2]],
    failing: &[[Cell; 2]],
) -> impl Iterator<Item = Place> {
    let all_fail = |unit: &Unit| {
        let place = Place::Units(vec![*unit]);
        let count = |pairs: &[[Cell; 2]]| pairs.iter().filter(|cells| place.touches(cells)).count();
        count(failing) > 0 && count(failing) == count(all)
    };
    let hopeless: Vec<Unit> = Unit::all().filter(all_fail).collect();
    let of_kind =
        |kind: fn(usize) -> Unit| (0..9).map(kind).filter(|unit| hopeless.contains(unit)).collect();
    let kinds = [Unit::Row, Unit::Column, Unit::Box].map(of_kind);
    let units = one.iter().flat_map(|cell| cell.units()).map(|unit| vec![unit]);
    let several = units
        .chain(kinds)
        .chain([hopeless.clone()])
        .filter(|units| units.len() <= 8)
        .map(Place::Units);
    one.map(Place::Cell).into_iter().chain(several.collect::<Vec<_>>())
}

impl Place {
    fn touches(&self, cells: &[Cell; 2]) -> bool {
        match self {
            Place::Cell(cell) => cells.contains(cell),
            Place::Units(units) => {
                cells.iter().any(|cell| cell.units().iter().any(|unit| units.contains(unit)))
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Cell(cell) => cell.fmt(f),
            Place::Units(units) => {
                // "row 1, 2 or 5" names the kind once.
                let name = |(at, unit): (usize, &Unit)| match unit {
                    Unit::Row(index) | Unit::Column(index) | Unit::Box(index)
                        if at > 0 && discriminant(unit) == discriminant(&units[at - 1]) =>
                    {
                        (index + 1).to_string()
                    }
                    _ => unit.to_string(),
                };
                list(units.iter().enumerate().map(name), "or").fmt(f)
            }
        }
    }
}
