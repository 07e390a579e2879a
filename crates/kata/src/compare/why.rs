//! Where each attempt's time goes.

use super::comparison::{Comparison, Row};
use crate::figures::{self, times};
use crate::text::count;

/// For a row that is not an approach, the rest of a sentence that starts with its name.
pub fn where_time_goes(comparison: &Comparison, row: &Row) -> Option<String> {
    let ratio = row.ratio.filter(|_| !row.is_approach())?;
    let practised = row.practises.and_then(|approach| comparison.timed(approach));
    let other = practised.or_else(|| nearest(comparison, row))?;
    let (name, slower) = (other.name(), ratio / other.ratio?);
    let guesses = both_guesses(row, other).filter(|&(own, others)| own >= 1.0 && others >= 1.0);

    let mut parts = vec![match guesses {
        Some((own, others)) => {
            let made = count(own.round() as u64, "guess");
            let (each, is_same) = (times(slower * others / own, "as much"), own == others);
            let joint = if is_same && !each.starts_with("about") { "but" } else { "and" };
            match is_same {
                true => format!("makes the same {made} as {name}, {joint} each costs {each}"),
                false => format!(
                    "makes {made} to the {} of {name}, and each costs {each}",
                    figures::count(others)
                ),
            }
        }
        None => format!("takes {} as {name}", times(slower, "as long")),
    }];
    let allocations = row.allocations;
    match guesses {
        Some((own, _)) if allocations >= own / 2.0 => {
            parts.push(format!(
                "it allocates {} a guess",
                count((allocations / own).round() as u64, "time")
            ));
        }
        _ if allocations >= 0.5 => {
            parts.push(format!(
                "it allocates {} a board",
                count(allocations.round() as u64, "time")
            ));
        }
        _ => {}
    }
    if row.printed > 0.0 {
        parts.push(format!(
            "it prints {} a board, which is in its time",
            figures::bytes(row.printed.ceil() as u64)
        ));
    }
    Some(parts.join("; ") + ".")
}

/// The approach whose guesses are nearest to the row's, and of equals the baseline.
fn nearest<'a>(comparison: &'a Comparison, row: &Row) -> Option<&'a Row> {
    let baseline = comparison.baseline().filter(|baseline| baseline.is_approach());
    let distance = |other: &Row| {
        both_guesses(row, other)
            .map_or(f64::INFINITY, |(own, others)| ((own + 1.0) / (others + 1.0)).ln().abs())
    };
    let approaches =
        comparison.rows.iter().filter(|other| other.is_approach() && other.ratio.is_some());
    baseline.into_iter().chain(approaches).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The guesses of two rows, if they were counted in the same way.
fn both_guesses(row: &Row, other: &Row) -> Option<(f64, f64)> {
    row.guesses.zip(other.guesses).filter(|_| row.is_marked == other.is_marked)
}
