//! Printing. `println!` panics on a closed pipe, so everything goes through here.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use comfy_table::{CellAlignment, Table, presets};
use console::{Term, style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::{escape, wrap};

/// The exit status for a verdict other than Accepted, or a board that fails.
pub const FAILED: u8 = 1;
/// The exit status for a wrong call, or input that cannot be read.
pub const WRONG_CALL: u8 = 2;

/// Standard output belongs to the whole process, and so does this.
static IS_CLOSED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn exit_code(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { FAILED.into() }
}

/// Prints a line to standard output. A reader that has left, such as `head`, is no error, so that
/// the command still ends with the status of its own work.
pub fn say(text: impl Display) -> io::Result<()> {
    match io::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Relaxed);
            Ok(())
        }
        result => result,
    }
}

/// Whether nobody reads standard output any more.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

/// Prints JSON, with every control character escaped.
pub fn say_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut json = serde_json::to_string_pretty(value)?;
    for control in '\x7f'..='\u{9f}' {
        if json.contains(control) {
            json = json.replace(control, &format!("\\u{:04x}", control as u32));
        }
    }
    say(json)
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
/// An error is shown with its causes.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape(&format!("{text:#}")));
}

pub fn warn(text: impl Display) {
    let _ = write!(io::stderr(), "{} ", style("warning:").for_stderr().yellow().bold());
    tell(text);
}

pub fn error(text: impl Display) {
    let _ = write!(io::stderr(), "{} ", style("error:").for_stderr().red().bold());
    tell(text);
}

/// A line of progress on standard error, if that is a terminal. It vanishes when it is dropped.
pub fn spinner(template: &str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {template}"))?;
    let line = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    line.enable_steady_tick(Duration::from_millis(150));
    Ok(line)
}

/// The terminal's width, or 100 columns if there is none or it is wider.
pub fn width() -> usize {
    Term::stdout().size_checked().map_or(100, |(_, columns)| columns.min(100).into())
}

/// A table without rules. The first row is the header, and the columns at `right` hold figures.
pub fn table(rows: &[Vec<String>], right: impl Fn(usize) -> bool) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| one_line(cell))));
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if right(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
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

/// The text broken at spaces to fit the terminal, with later lines indented.
pub fn wrapped(text: &str, indent: usize) -> String {
    wrap(text, width(), indent)
}
