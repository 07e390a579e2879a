//! A board with a caption, and what a solver made of it.

use console::{Alignment, pad_str, style};
use sudoku_board::{Board, Cell, Drawing};

/// Two pictures abreast fit 80 columns.
const WIDTH: usize = 38;

/// The rows, with the `marked` cells in brackets. Other cells that are blank on the `given` board
/// stand in parentheses once they are filled. `None` if the rows are not 9 by 9.
pub fn draw(caption: &str, given: &Board, rows: &[Vec<char>], marked: &[Cell]) -> Option<String> {
    let drawing = Drawing::of_rows(rows)?;
    let filled = given.blanks().filter(|cell| rows[cell.row()][cell.column()] != '.');
    let filled = drawing.clone().mark(filled, |text| format!("({})", &text[1..2])).to_string();
    let marked = drawing.mark(marked.iter().copied(), |text| text).to_string();
    let merge = |(filled, marked)| if matches!(marked, '[' | ']') { marked } else { filled };
    let merged: String = filled.chars().zip(marked.chars()).map(merge).collect();
    let paint = |part: &str| match part.split_once('[') {
        Some((plain, marked)) => format!("{plain}{}", style(format!("[{marked}")).red().bold()),
        None => part.into(),
    };
    Some(format!("   {caption}\n{}", String::from_iter(merged.split_inclusive(']').map(paint))))
}

pub fn abreast(left: &str, right: &str) -> String {
    let join = |(left, right)| format!("{}{right}", pad_str(left, WIDTH, Alignment::Left, None));
    left.lines().zip(right.lines()).map(join).collect::<Vec<_>>().join("\n")
}
