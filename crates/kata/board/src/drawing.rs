//! A board drawn for people.

use crate::Cell;

const HEADING: &str = "    c1 c2 c3  c4 c5 c6  c7 c8 c9";
const RULE: &str = "\n   +---------+---------+---------+";

/// A board with rules and labels. `text` gives the three columns of each cell, such as `[4]`.
pub fn draw(text: impl Fn(Cell) -> String) -> String {
    let mut drawing = format!("{HEADING}{RULE}");
    for cell in Cell::all() {
        if cell.column() == 0 {
            drawing += &format!("\nr{} |", cell.row() + 1);
        }
        drawing += &text(cell);
        if cell.column() % 3 == 2 {
            drawing += "|";
        }
        if cell.column() == 8 && cell.row() % 3 == 2 {
            drawing += RULE;
        }
    }
    drawing
}
