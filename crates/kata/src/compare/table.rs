//! The comparison as a table.

use comfy_table::{CellAlignment, Table, presets};
use console::{measure_text_width, truncate_str};
use kata_judge::{Comparison, Problem, Row, Timing, Verdict};

use super::figures;
use crate::terminal::{self, kata, one_line};

const LONGEST_NAME: usize = 17;
const BAR_WIDTH: usize = 6;

/// For a terminal. If it is too narrow, the columns after the times go into a second table.
pub fn plain(comparison: &Comparison) -> String {
    let rows =
        cells(comparison, |row| truncate_str(&one_line(&row.name), LONGEST_NAME, "…").into());
    let draw = |columns: Vec<usize>| {
        let pick = |row: &Vec<String>| columns.iter().map(|&column| row[column].clone()).collect();
        let rows: Vec<Vec<String>> = rows.iter().map(pick).collect();
        terminal::table(&rows, |column| is_figure(comparison, columns[column]))
    };
    let (ratio, end) = (2 + comparison.sets.len(), rows[0].len());
    let mut table = draw((0..end).collect());
    if table.lines().any(|line| measure_text_width(line) > terminal::width()) {
        table = format!(
            "{}\n\n{}",
            draw((0..ratio).collect()),
            draw([0].into_iter().chain(ratio..end).collect())
        );
    }
    format!("{table}\n\n{}", notes(comparison, one_line).join("\n"))
}

pub fn markdown(comparison: &Comparison) -> String {
    let rows = cells(comparison, |row| as_markdown(&row.name));
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(&rows[0]).add_rows(&rows[1..]);
    for column in table.column_iter_mut().filter(|column| is_figure(comparison, column.index)) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    format!("{table}\n\n- {}", notes(comparison, as_markdown).join("\n- "))
}

fn as_markdown(text: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~$!#".contains(c) { format!("\\{c}") } else { c.into() };
    one_line(text).chars().map(escape).collect()
}

/// All but the name, the verdict and the bar.
fn is_figure(comparison: &Comparison, column: usize) -> bool {
    column >= 2 && column != 3 + comparison.sets.len()
}

/// The header, then the rows.
fn cells(comparison: &Comparison, name: impl Fn(&Row) -> String) -> Vec<Vec<String>> {
    let sets = comparison.sets.iter().map(|set| set.name);
    let header = ["solution", "verdict"]
        .into_iter()
        .chain(sets)
        .chain(["ratio", "log", "guesses", "heap", "lines"]);
    let largest = comparison.rows.iter().filter_map(|row| row.ratio).fold(1.0, f64::max);
    let row = |row: &Row| {
        let times = row.timings.iter().map(|timing| match timing {
            Timing::Nanoseconds(time) => Some(figures::time(*time)),
            Timing::TooSlow => Some("too slow".into()),
            Timing::Untimed => None,
        });
        let figures = times.chain([
            row.ratio.map(|ratio| figures::count(ratio) + "×"),
            Some(
                row.ratio.map(|ratio| figures::bar(ratio, largest, BAR_WIDTH)).unwrap_or_default(),
            ),
            row.guesses.map(figures::count),
            row.peak_heap.map(figures::bytes),
            row.lines.map(|lines| lines.to_string()),
        ]);
        [name(row), short(row.verdict)]
            .into_iter()
            .chain(figures.map(|f| f.unwrap_or("-".into())))
            .collect()
    };
    [header.map(String::from).collect()]
        .into_iter()
        .chain(comparison.rows.iter().map(row))
        .collect()
}

/// `Accepted`, or initials such as `TLE`, which a note spells out.
fn short(verdict: Verdict) -> String {
    verdict
        .to_string()
        .chars()
        .filter(|c| verdict == Verdict::Accepted || c.is_uppercase())
        .collect()
}

fn notes(comparison: &Comparison, escape: fn(&str) -> String) -> Vec<String> {
    let Comparison { problem, sets, reference, rows, .. } = comparison;
    let mut notes = vec![format!(
        "Times are for one board. Ratio, guesses and heap are for \"{}\".",
        sets[*reference].name
    )];
    for (index, set) in sets.iter().enumerate() {
        let too_slow = rows.iter().any(|row| row.timings[index] == Timing::TooSlow);
        let budget = format!("; too slow is over {:.1} s", set.budget.as_secs_f64());
        let boards = if set.size() == 1 { "board" } else { "boards" };
        notes.push(format!(
            "{}: {} {boards}, {}{}.",
            set.name,
            set.size(),
            set.about,
            if too_slow { &budget } else { "" }
        ));
    }
    if *problem == Problem::ValidSudoku {
        notes.push("Every time includes freeing the board, which LeetCode passes by value.".into());
    }
    for row in rows.iter().filter(|row| row.verdict != Verdict::Accepted) {
        notes.push(format!(
            "{}: {}. `{} judge` explains a verdict.",
            escape(&row.id),
            row.verdict,
            kata()
        ));
    }
    notes
}
