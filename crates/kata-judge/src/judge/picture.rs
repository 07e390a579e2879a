//! Boards with captions, alone or side by side.

use console::{Alignment, pad_str, style};
use serde::{Deserialize, Serialize};
use sudoku_board::{Cell, Drawing};

const WIDTH: usize = 38;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub caption: String,
    /// Without colour. Marked cells stand in brackets.
    drawing: String,
}

impl Picture {
    /// `None` if the rows are not 9 by 9.
    pub(crate) fn new(caption: &str, rows: &[Vec<char>], marked: &[Cell]) -> Option<Picture> {
        let drawing = Drawing::of_rows(rows)?.mark(marked.iter().copied(), |text| text);
        Some(Picture { caption: caption.into(), drawing: drawing.to_string() })
    }

    /// Whether both show the same cells, however they are marked.
    pub(crate) fn repeats(&self, other: &Picture) -> bool {
        self.drawing.replace(['[', ']'], " ") == other.drawing.replace(['[', ']'], " ")
    }

    fn lines(&self) -> Vec<String> {
        let paint = |part: &str| match part.split_once('[') {
            Some((plain, marked)) => format!("{plain}{}", style(format!("[{marked}")).red().bold()),
            None => part.into(),
        };
        let lines = self.drawing.lines().map(|line| line.split_inclusive(']').map(paint).collect());
        [format!("   {}", self.caption)].into_iter().chain(lines).collect()
    }
}

/// Draws the pictures two abreast, which fits 80 columns.
pub(crate) fn draw(pictures: &[&Picture]) -> String {
    let abreast = |pair: &[&Picture]| {
        let mut lines = pair[0].lines();
        for (left, right) in lines.iter_mut().zip(pair.get(1).map_or(vec![], |p| p.lines())) {
            *left = format!("{}{right}", pad_str(left, WIDTH, Alignment::Left, None));
        }
        lines.join("\n")
    };
    pictures.chunks(2).map(abreast).collect::<Vec<_>>().join("\n\n")
}
