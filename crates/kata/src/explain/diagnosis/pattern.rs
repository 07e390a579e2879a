//! What the failures among many small boards have in common.

use sudoku_board::{Cell, Digit};

use crate::text::list;

/// A small board that is about one digit, in one cell or in two.
#[derive(Clone, Copy)]
pub struct Sample {
    pub cells: [Cell; 2],
    pub digit: Digit,
}

/// Something that is true of some samples, with the words that follow "those".
struct Feature {
    words: String,
    holds: Box<dyn Fn(&Sample) -> bool>,
}

/// Words such as `that touch row 9`, if they fit each sample that failed and no other.
/// `failed` indexes the samples, in order.
pub fn in_common(samples: &[Sample], failed: &[usize]) -> Option<String> {
    let first = samples[*failed.first().filter(|_| failed.len() < samples.len())?];
    let failures = || failed.iter().map(|&index| samples[index]);
    let digits: Vec<Digit> = Digit::all().filter(|&d| failures().any(|f| f.digit == d)).collect();
    let mut features = vec![Feature {
        words: format!("for the digit {}", list(&digits, "or")),
        holds: Box::new(move |sample| digits.contains(&sample.digit)),
    }];
    for (kind, name) in ["row", "column", "box"].into_iter().enumerate() {
        let shares =
            |Sample { cells: [a, b], .. }: &Sample, kind: usize| a.units()[kind] == b.units()[kind];
        features.push(Feature {
            words: format!("that are in a {name} only"),
            holds: Box::new(move |sample| {
                (0..3).all(|other| shares(sample, other) == (other == kind))
            }),
        });
    }
    for cell in first.cells {
        features.push(Feature {
            words: format!("that involve {cell}"),
            holds: Box::new(move |sample| sample.cells.contains(&cell)),
        });
        features.extend(cell.units().map(|unit| Feature {
            words: format!("that involve {unit}"),
            holds: Box::new(move |sample| sample.cells.iter().any(|it| it.units().contains(&unit))),
        }));
    }
    let is_exact = |feature: &Feature| {
        (0..samples.len()).filter(|&at| (feature.holds)(&samples[at])).eq(failed.iter().copied())
    };
    features.into_iter().find(is_exact).map(|feature| feature.words)
}
