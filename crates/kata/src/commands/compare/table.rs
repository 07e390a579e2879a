//! The comparison as a table, for a terminal or in Markdown.

use comfy_table::{CellAlignment, Table, presets};
use console::{measure_text_width, truncate_str};

use super::notes::notes;
use crate::commands::context::Context;
use crate::commands::terminal::{self, one_line, wrapped};
use crate::compare::{Comparison, Row, Timing};
use crate::figures;
use crate::judge::Verdict;
use crate::problem::generate::board_argument;

const LONGEST_NAME: usize = 17;
const BAR_WIDTH: usize = 9;

struct Column {
    header: &'static str,
    is_figure: bool,
    cells: Vec<Option<String>>,
}

/// For a terminal. If it is too narrow, the columns after the times go into a second table.
pub fn plain(context: &Context, comparison: &Comparison) -> String {
    let columns =
        columns(comparison, |row| truncate_str(&one_line(&row.name()), LONGEST_NAME, "…").into());
    let draw =
        |columns: Vec<&Column>| terminal::table(&rows(&columns), |index| columns[index].is_figure);
    let mut table = draw(columns.iter().collect());
    if table.lines().any(|line| measure_text_width(line) > terminal::width()) {
        let (times, rest) = columns.split_at(2 + comparison.sets.len());
        table = format!(
            "{}\n\n{}",
            draw(times.iter().collect()),
            draw(times[..1].iter().chain(rest).collect())
        );
    }
    let notes: Vec<String> =
        notes(comparison, one_line).iter().map(|note| wrapped(note, 2)).collect();
    let commands = comparison.rows.iter().filter_map(|row| {
        Some(format!(
            "\n{}: {}. To see why:\n  {}",
            one_line(&row.solution.id()),
            row.verdict,
            advice(context, row)?
        ))
    });
    format!("{table}\n\n{}{}", notes.join("\n"), String::from_iter(commands))
}

pub fn markdown(context: &Context, comparison: &Comparison) -> String {
    let columns = columns(comparison, |row| as_markdown(&row.name()));
    let rows = rows(&Vec::from_iter(&columns));
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(&rows[0]).add_rows(&rows[1..]);
    for column in table.column_iter_mut().filter(|column| columns[column.index].is_figure) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    let commands = comparison.rows.iter().filter_map(|row| {
        let command = advice(context, row)?;
        let command =
            if command.contains('`') { as_markdown(&command) } else { format!("`{command}`") };
        Some(format!(
            "\n- {}: {}. To see why: {command}",
            as_markdown(&row.solution.id()),
            row.verdict
        ))
    });
    format!(
        "{table}\n\n- {}{}",
        notes(comparison, as_markdown).join("\n- "),
        String::from_iter(commands)
    )
}

/// For a row that failed, the command that shows it.
fn advice(context: &Context, row: &Row) -> Option<String> {
    (row.verdict != Verdict::Accepted).then(|| match &row.failing {
        Some(board) => context.on(&row.solution, "run") + " --board " + &board_argument(board),
        None => context.on(&row.solution, "judge"),
    })
}

fn as_markdown(text: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~$!#".contains(c) { format!("\\{c}") } else { c.into() };
    one_line(text).chars().map(escape).collect()
}

/// The header, then the rows.
fn rows(columns: &[&Column]) -> Vec<Vec<String>> {
    let row = |index: usize| {
        columns.iter().map(|column| column.cells[index].clone().unwrap_or("-".into())).collect()
    };
    let header = columns.iter().map(|column| column.header.into()).collect();
    [header].into_iter().chain((0..columns[0].cells.len()).map(row)).collect()
}

/// The name, the verdict and the times, and then those of the other columns that are not empty.
fn columns(comparison: &Comparison, name: impl Fn(&Row) -> String) -> Vec<Column> {
    let column = |header, is_figure, cell: &dyn Fn(&Row) -> Option<String>| Column {
        header,
        is_figure,
        cells: comparison.rows.iter().map(cell).collect(),
    };
    let mut columns = vec![
        column("solution", false, &|row| Some(name(row))),
        column("verdict", false, &|row| Some(short(row))),
    ];
    for (index, set) in comparison.sets.iter().enumerate() {
        columns.push(column(set.name, true, &|row| match row.timings[index] {
            Timing::Nanoseconds(time) => Some(figures::time(time)),
            Timing::TooSlow => Some("too slow".into()),
            Timing::Untimed => None,
        }));
    }
    let baseline = comparison.baseline().and_then(|row| row.ratio);
    let largest = comparison.rows.iter().filter_map(|row| row.ratio).fold(1.0, f64::max);
    let star = |row: &Row| if row.is_marked { "*" } else { "" };
    let others = [
        column("ratio", true, &|row| Some(figures::ratio(row.ratio? / baseline?) + "×")),
        column("log time", false, &|row| Some(figures::bar(row.ratio?, largest, BAR_WIDTH))),
        column("guesses", true, &|row| {
            Some(format!("{}{}", star(row), figures::count(row.guesses?)))
        }),
        column("heap", true, &|row| row.peak_heap.map(figures::bytes)),
        column("lines", true, &|row| row.lines.map(|lines| lines.to_string())),
    ];
    columns.extend(others.into_iter().filter(|column| column.cells.iter().any(Option::is_some)));
    columns
}

/// `Accepted`, or initials such as `TLE`, which a note spells out.
fn short(row: &Row) -> String {
    match row.verdict {
        Verdict::Accepted => row.verdict.to_string(),
        failed => failed.to_string().matches(char::is_uppercase).collect(),
    }
}
