//! The notes under the table. They state what was measured, and imply no cause.

use crate::compare::{Comparison, Row, Timing};
use crate::figures::{self, times};
use crate::problem::Problem;
use crate::text::{count, list};

pub fn notes(comparison: &Comparison, escape: fn(&str) -> String) -> Vec<String> {
    let Comparison { problem, sets, reference, rows, .. } = comparison;
    let mut notes = vec!["Times are for one board.".to_owned()];
    if let Some(baseline) = comparison.baseline() {
        notes[0] += &format!(
            " The other figures are for \"{}\": the ratio is the time over that of {}, \
             and the bar is the time on a log scale, so shorter is faster.",
            sets[*reference].name,
            escape(&baseline.name()),
        );
    }
    for (index, set) in sets.iter().enumerate() {
        let too_slow = rows.iter().any(|row| row.timings[index] == Timing::TooSlow);
        let budget =
            too_slow.then(|| format!("; too slow is over {:.1} s", set.budget.as_secs_f64()));
        notes.push(format!(
            "{}: {}, {}{}.",
            set.name,
            count(set.size(), "board"),
            set.about,
            budget.unwrap_or_default()
        ));
    }
    if *problem == Problem::ValidSudoku {
        notes.push("Every time includes freeing the board, which LeetCode passes by value.".into());
    }
    let names = |test: &dyn Fn(&Row) -> bool| {
        list(rows.iter().filter(|row| test(row)).map(|row| escape(&row.name())), "and")
    };
    let marked = names(&|row| row.is_marked);
    if !marked.is_empty() {
        notes
            .push(format!("Guesses with a star are counted at a `// kata: guess` line: {marked}."));
    }
    let unseen = names(&|row| row.ratio.is_some() && row.guesses.is_none());
    if !unseen.is_empty() && *problem == Problem::SudokuSolver {
        notes.push(format!(
            "No search was seen on the board for {unseen}. To count guesses in a grid of your own, \
             put `// kata: guess` on the line that guesses."
        ));
    }
    let sentence = |row: &Row| {
        Some(format!("{} {}", escape(&row.name()), beside_an_approach(comparison, row)?))
    };
    notes.extend(rows.iter().filter_map(sentence));
    notes
}

/// For a row that is not an approach, the rest of a sentence that starts with its name.
fn beside_an_approach(comparison: &Comparison, row: &Row) -> Option<String> {
    let ratio = row.ratio.filter(|_| !row.is_approach())?;
    let other = comparison.counterpart(row)?;
    let (name, slower) = (other.name(), ratio / other.ratio?);
    let set = comparison.sets[comparison.reference].name;
    let guesses = row.guesses_beside(other).filter(|&(own, others)| own >= 1.0 && others >= 1.0);
    let Some((own, others)) = guesses else {
        return Some(format!("takes {} as {name} on \"{set}\".", times(slower, "as long")));
    };
    let (made, each) =
        (count(own.round() as u64, "guess"), times(slower * others / own, "as much"));
    Some(if own == others {
        format!("makes the same {made} as {name}, and each costs {each}.")
    } else {
        format!("makes {made} to the {} of {name}, and each costs {each}.", figures::count(others))
    })
}
