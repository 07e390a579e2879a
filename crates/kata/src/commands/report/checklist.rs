//! The checklist in words.

use console::style;
use sudoku_board::Cell;

use crate::explain::checklist::{CheckResult, Checklist, Extent, Standing};
use crate::explain::pattern::{Aspect, Pattern};
use crate::text::{count, grouped, list};

/// A line for each check.
pub fn lines(checklist: &Checklist) -> Vec<String> {
    let line = |CheckResult { check, standing }: &CheckResult| {
        let mark = match standing.passed() {
            Some(true) => style("ok  ").green(),
            Some(false) => style("FAIL").red().bold(),
            None => style("-   "),
        };
        let remark = match standing {
            Standing::Passed => String::new(),
            Standing::Failed(extent) => format!(": {}", which_boards(extent)),
            Standing::SaysNothing { answer: true } => {
                ": cannot tell, since it accepts clashes too".into()
            }
            Standing::SaysNothing { answer: false } => {
                ": cannot tell, since it rejects valid boards too".into()
            }
            Standing::Unfinished => ": not run to its end".into(),
            Standing::NotRun => ": not run".into(),
        };
        format!("  {mark}  {}{remark}", check.shared().skill)
    };
    checklist.0.iter().map(line).collect()
}

pub fn which_boards(extent: &Extent) -> String {
    match *extent {
        Extent::Exactly(ref pattern) => {
            let verb = if pattern.fails { "fails" } else { "passes" };
            format!("it {verb} only {}", values(pattern))
        }
        Extent::Counted { failed, run, is_complete: true } if failed == run => {
            "it fails every board".into()
        }
        Extent::Counted { failed, run, is_complete: true } => {
            format!("it fails {} of {}", grouped(failed), count(run, "board"))
        }
        Extent::Counted { run: 1, .. } => "it fails the one board that was run".into(),
        Extent::Counted { failed, run, .. } => {
            format!("it fails {} of the {} boards that were run", grouped(failed), grouped(run))
        }
        Extent::NoAnswer { number, boards } => {
            format!("it does not finish board {} of {}", grouped(number), grouped(boards))
        }
    }
}

/// Words such as `r9c9`, `the digit 9` or `rows 1, 4 and 7`.
fn values(Pattern { aspect, values, .. }: &Pattern) -> String {
    let (one, several) = match aspect {
        Aspect::Cell => {
            return list(values.iter().map(|number| Cell::at(number - 1)), "and");
        }
        Aspect::Digit => ("the digit", "the digits"),
        Aspect::Row => ("row", "rows"),
        Aspect::Column => ("column", "columns"),
        Aspect::Box => ("box", "boxes"),
    };
    format!("{} {}", if values.len() == 1 { one } else { several }, list(values, "and"))
}
