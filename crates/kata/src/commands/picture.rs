//! A board with a caption, and what a solver made of it.

use console::{Alignment, pad_str, style};
use sudoku_board::{Board, Cell};

/// Two pictures abreast fit 80 columns.
const WIDTH: usize = 38;

/// The rows, with the `marked` cells in brackets. Other cells that are blank on the `given` board
/// stand in parentheses once they are filled. `None` if the rows are not 9 by 9.
pub fn draw(caption: &str, given: &Board, rows: &[Vec<char>], marked: &[Cell]) -> Option<String> {
    let text = |cell: Cell| match rows[cell.row][cell.column] {
        symbol if marked.contains(&cell) => paint(format!("[{}]", visible(symbol))),
        symbol if symbol != '.' && given[cell].is_none() => format!("({})", visible(symbol)),
        symbol => format!(" {} ", visible(symbol)),
    };
    let is_square = rows.len() == 9 && rows.iter().all(|row| row.len() == 9);
    is_square.then(|| format!("   {caption}\n{}", sudoku_board::draw(text)))
}

pub fn paint(marked: String) -> String {
    style(marked).red().bold().to_string()
}

/// A cell may hold any character. One that would not show becomes `!`.
pub fn visible(symbol: char) -> char {
    if symbol.is_ascii_graphic() { symbol } else { '!' }
}

pub fn abreast(left: &str, right: &str) -> String {
    let join = |(left, right)| format!("{}{right}", pad_str(left, WIDTH, Alignment::Left, None));
    left.lines().zip(right.lines()).map(join).collect::<Vec<_>>().join("\n")
}
