//! Printing. `println!` panics on a closed pipe, so everything goes through here.

use std::fmt::Display;
use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};
use console::{Term, style};
use kata_judge::escape;

const NARROWEST_TEXT: usize = 16;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Prints a line to standard output.
pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Prints JSON, with every control character escaped.
pub fn say_json(value: &serde_json::Value) -> io::Result<()> {
    let escape = |symbol: char| match symbol {
        '\x7f'..='\u{9f}' => format!("\\u{:04x}", symbol as u32),
        _ => symbol.to_string(),
    };
    say(format!("{value:#}").chars().map(escape).collect::<String>())
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape(&text.to_string()));
}

pub fn warn(text: impl Display) {
    let _ = write!(io::stderr(), "{} ", style("warning:").for_stderr().yellow().bold());
    tell(text);
}

pub fn error(text: impl Display) {
    let _ = write!(io::stderr(), "{} ", style("error:").for_stderr().red().bold());
    tell(text);
}

/// The terminal's width, or 100 columns if there is none or it is wider.
pub fn width() -> usize {
    Term::stdout().size_checked().map_or(100, |(_, columns)| columns.min(100).into())
}

/// A table without rules. The first row is the header, and the columns at `right` hold figures.
/// To fit, its last columns move closer together, and on a terminal a last column of text wraps.
pub fn table(rows: &[Vec<String>], right: impl Fn(usize) -> bool) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| one_line(cell))));
    let widths: Vec<usize> =
        table.column_max_content_widths().into_iter().map(usize::from).collect();
    let last = widths.len() - 1;
    let excess = (widths.iter().sum::<usize>() + 2 * last).saturating_sub(width());
    for column in table.column_iter_mut() {
        let is_tight = excess <= last && column.index + excess >= last;
        column.set_padding((
            0,
            if column.index == last {
                0
            } else if is_tight {
                1
            } else {
                2
            },
        ));
        if right(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
        } else if column.index == last && excess > last && Term::stdout().is_term() {
            let room = widths[last].saturating_sub(excess).max(NARROWEST_TEXT);
            column.set_constraint(ColumnConstraint::Absolute(Width::Fixed(room as u16)));
        }
    }
    let text = table.trim_fmt();
    let (header, body) = text.split_once('\n').unwrap_or((&text, ""));
    format!("{}\n{body}", style(header).bold())
}

/// A user's text, fit for a cell of a table.
pub fn one_line(text: &str) -> String {
    escape(text).replace(['\n', '\t'], " ")
}

/// How the user calls this program.
pub fn kata() -> &'static str {
    if std::env::var_os("CARGO").is_some() { "cargo kata" } else { "kata" }
}
