//! A board drawn for people.

use crate::Cell;

const HEADING: &str = "    c1 c2 c3  c4 c5 c6  c7 c8 c9";
const RULE: &str = "\n   +---------+---------+---------+";

/// A board with rules and labels. `text` gives the three columns of each cell, such as `[4]`.
pub fn draw(text: impl Fn(Cell) -> String) -> String {
    let mut drawing = format!("{HEADING}{RULE}");
    for cell in Cell::all() {
        if cell.column == 0 {
            drawing += &format!("\nr{} |", cell.row + 1);
        }
        drawing += &text(cell);
        if cell.column % 3 == 2 {
            drawing += "|";
        }
        if cell.column == 8 && cell.row % 3 == 2 {
            drawing += RULE;
        }
    }
    drawing
}

/// Whether a drawing starts with this line.
pub(crate) fn is_heading(line: &str) -> bool {
    line.trim_start().starts_with(HEADING.trim_start())
}

pub(crate) fn is_rule_or_row(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'+', b'-', ..] | [b'r', b'1'..=b'9', b' ', b'|', ..])
}

/// The parts of a line that belong to the drawing with this heading, and to any on its right.
pub(crate) fn split_abreast<'a>(heading: &str, line: &'a str) -> (&'a str, &'a str) {
    let second = heading.match_indices(HEADING).nth(1);
    second.and_then(|(start, _)| line.split_at_checked(start)).unwrap_or((line, ""))
}
