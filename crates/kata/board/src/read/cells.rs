//! Reads text as the cells of a row or a board, and gives them as one character each.

use super::token::{DELIMITERS, is_cell, tokens, words};
use crate::{Board, Digit};

/// The cell that an empty field stands for.
pub(super) const EMPTY: char = ' ';

/// Reads a line, or the inside of a list. A dash that is no blank or sign parts cells: `534-678`.
pub(super) fn read(text: &str, is_list: bool) -> Option<String> {
    if text.len() < 8 {
        return None; // Not even the commas of an empty row.
    }
    let is_unsigned =
        || tokens(text).all(|token| token.text == "-" || !token.text.starts_with('-'));
    written(text)
        .or_else(|| written(&text.replace('-', " ")).filter(|_| is_unsigned()))
        .or_else(|| fields(text.trim().strip_prefix('|')?.strip_suffix('|')?, '|', false))
        .or_else(|| DELIMITERS.into_iter().find_map(|between| fields(text, between, is_list)))
}

/// The fold never stops early, which is faster than a branch on each cell.
pub(super) fn only_81(text: &str) -> Option<Board> {
    board(text).filter(|_| text.bytes().fold(true, |all, byte| all & is_cell(byte.into())))
}

/// The board in one token, which may be in bold, end a sentence or follow an id and a dash.
pub(super) fn run_of_81(token: &str) -> Option<Board> {
    only_81(token)
        .or_else(|| only_81(token.strip_prefix("**")?.strip_suffix("**")?))
        .or_else(|| only_81(token.strip_suffix('.').filter(|run| !run.contains('.'))?))
        .or_else(|| token.split('-').find_map(only_81))
}

/// A dash may be a slip, so it is a blank only where no other kind is.
pub(super) fn board(cells: &str) -> Option<Board> {
    let bytes: [u8; 81] = cells.as_bytes().try_into().ok()?;
    let is_unsure = cells.contains('-') && (has_blank(cells) || bytes == [b'-'; 81]);
    (!is_unsure).then(|| Board(bytes.map(Digit::from_byte)))
}

/// Whether a blank is written out, other than as a dash.
fn has_blank(cells: &str) -> bool {
    cells.contains(|cell| !matches!(cell, '1'..='9' | '-' | EMPTY))
}

/// Cells that are all written out, singly or in runs of one length, with no word among them.
fn written(text: &str) -> Option<String> {
    let mut tokens = tokens(text).skip_while(|token| !token.is_run);
    let runs = tokens.by_ref().take_while(|token| token.is_run).map(|token| token.text);
    let runs: Vec<&str> = runs.take(82).collect();
    let is_even = runs.iter().all(|run| run.len() == runs[0].len());
    let cells = Some(runs.concat()).filter(|cells| cells.len() == 9 || board(cells).is_some());
    cells.filter(|_| is_even && tokens.all(|token| !token.is_run))
}

/// Cells as a spreadsheet has them, where an empty field is a blank, and a row may have a name in
/// front and spare fields behind. In a list, only `""` is a blank, and it counts as a dash.
fn fields(text: &str, delimiter: char, is_list: bool) -> Option<String> {
    let text = if is_list { text.trim_end().trim_end_matches(',') } else { text };
    let mut fields = text.split(delimiter).peekable();
    let name = fields.next_if(|name| !is_list && tokens(name).any(|token| !token.is_run));
    let read = |field: &str| match (tokens(field).next(), tokens(field).nth(1)) {
        (None, _) if is_list => field.contains(['"', '\'']).then_some('-'),
        (None, _) => Some(EMPTY),
        (Some(token), None) if token.is_run => token.text.parse().ok(),
        _ => None,
    };
    let cells: String = fields.take(82).map(read).collect::<Option<_>>()?;
    let is_row = cells.get(9..)?.trim().is_empty();
    // A title in a spreadsheet is no empty row with a name, and a gap of 81 fields is no board.
    let has_title = words(name.unwrap_or("")).any(|word| word.len() > "row".len());
    let is_title = cells.trim().is_empty() && (has_title || cells.len() == 81);
    // Where blanks are written out, one empty field at an end is a short row and a stray delimiter.
    let is_short =
        has_blank(&cells) && !cells.trim().contains(EMPTY) && matches!(cells.trim().len(), 8 | 80);
    ((is_row || board(&cells).is_some()) && !is_title && !is_short).then_some(cells)
}
