//! What a comparison means: the row to measure against, and where each attempt's time goes.

use super::{Comparison, Row, figures};
use crate::base::text::{command, count, quoted};
use crate::judge::verdict::Verdict;
use crate::problem::generate::board_argument;
use crate::source::solution::Solution;

/// Figures within this factor of each other are called about the same.
const ALIKE: f64 = 1.25;

/// The row of the approach to learn first, or the fastest if that one has no time.
pub fn baseline(comparison: &Comparison) -> Option<&Row> {
    let lesson = Solution::lesson(comparison.problem);
    let timed = || comparison.rows.iter().filter(|row| row.ratio.is_some());
    timed().find(|row| row.id == lesson.id).or_else(|| timed().find(|row| row.ratio == Some(1.0)))
}

/// Whether the row's guesses were counted at a marker.
pub fn is_marked(row: &Row) -> bool {
    row.detail.is_marked && row.guesses.is_some()
}

/// The row's verdict in words.
pub fn verdict_of_row(row: &Row) -> String {
    row.verdict.unless_blank(row.detail.is_blank)
}

/// For a row that failed, the command that shows it.
pub fn advice(row: &Row) -> Option<String> {
    let name = quoted(&row.id);
    (row.verdict != Verdict::Accepted).then(|| match &row.detail.failing {
        Some(board) => command(format_args!("run {name} --board {}", board_argument(board))),
        None => command(format_args!("judge {name}")),
    })
}

/// For a row that is not an approach, the rest of a sentence that starts with its name.
pub fn where_time_goes(comparison: &Comparison, row: &Row) -> Option<String> {
    let ratio = row.ratio.filter(|_| !row.detail.is_approach)?;
    let other = nearest(comparison, row)?;
    let (name, slower) = (&other.name, ratio / other.ratio?);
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
    let allocations = row.detail.allocations;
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
    if row.detail.printed > 0.0 {
        parts.push(format!(
            "it prints {} a board, which is in its time",
            figures::bytes(row.detail.printed.ceil() as u64)
        ));
    }
    Some(parts.join("; ") + ".")
}

/// The approach whose guesses are nearest to the row's, and of equals the baseline.
fn nearest<'a>(comparison: &'a Comparison, row: &Row) -> Option<&'a Row> {
    let baseline = baseline(comparison).filter(|baseline| baseline.detail.is_approach);
    let distance = |other: &Row| {
        both_guesses(row, other)
            .map_or(f64::INFINITY, |(own, others)| ((own + 1.0) / (others + 1.0)).ln().abs())
    };
    let approaches =
        comparison.rows.iter().filter(|other| other.detail.is_approach && other.ratio.is_some());
    baseline.into_iter().chain(approaches).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The guesses of two rows, if they were counted in the same way.
fn both_guesses(row: &Row, other: &Row) -> Option<(f64, f64)> {
    row.guesses.zip(other.guesses).filter(|_| row.detail.is_marked == other.detail.is_marked)
}

/// Such as `40 times as much`, or `about as much`.
fn times(factor: f64, comparison: &str) -> String {
    match factor {
        _ if (1.0 / ALIKE..=ALIKE).contains(&factor) => format!("about {comparison}"),
        _ => format!("{} times {comparison}", figures::ratio(factor)),
    }
}
