//! Reads text as the cells of a row or a board.

use super::token::{DELIMITERS, is_cell, tokens, words};
use crate::{Board, Digit};

/// A cell as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Given(Digit),
    Blank,
    /// `-`, or `""` in a list. Either may be a slip, so it is a blank only where no other kind is.
    Dash,
    EmptyField,
}

/// Reads a line, or the inside of a list. A dash that is no blank or sign parts cells: `534-678`.
pub(super) fn read(text: &str, is_list: bool) -> Option<Vec<Symbol>> {
    let is_unsigned = || tokens(text).all(|it| it.text == "-" || !it.text.starts_with('-'));
    written(text)
        .or_else(|| written(&text.replace('-', " ")).filter(|_| is_unsigned()))
        .or_else(|| fields(text.trim().strip_prefix('|')?.strip_suffix('|')?, '|', false))
        .or_else(|| DELIMITERS.into_iter().find_map(|between| fields(text, between, is_list)))
}

/// The board in one token, which may be in bold, end a sentence or follow an id and a dash.
pub(super) fn run_of_81(token: &str) -> Option<Board> {
    let read = |run: &str| match <[u8; 81]>::try_from(run.as_bytes()).ok()? {
        // This never stops early, which is faster than a branch on each cell.
        cells if !cells.iter().fold(true, |all, &it| all & is_cell(it.into())) => None,
        cells if cells.contains(&b'-') => board(&cells.map(symbol)),
        cells => Some(Board(cells.map(Digit::from_byte))),
    };
    read(token)
        .or_else(|| read(token.strip_prefix("**")?.strip_suffix("**")?))
        .or_else(|| read(token.strip_suffix('.').filter(|run| !run.contains('.'))?))
        .or_else(|| token.split('-').find_map(read))
}

pub(super) fn board(symbols: &[Symbol]) -> Option<Board> {
    let symbols: [Symbol; 81] = symbols.try_into().ok()?;
    let digits = symbols.map(|it| if let Symbol::Given(digit) = it { Some(digit) } else { None });
    let is_mixed = symbols.contains(&Symbol::Dash) && symbols.contains(&Symbol::Blank);
    (!is_mixed && symbols != [Symbol::Dash; 81]).then_some(Board(digits))
}

/// Cells that are all written out, singly or in runs of one length, with no word among them.
fn written(text: &str) -> Option<Vec<Symbol>> {
    let mut tokens = tokens(text).skip_while(|token| !token.is_run);
    let runs = tokens.by_ref().take_while(|token| token.is_run).map(|token| token.text);
    let runs: Vec<&str> = runs.take(82).collect();
    let is_even = runs.iter().all(|run| run.len() == runs[0].len());
    let symbols: Vec<Symbol> = runs.concat().bytes().take(82).map(symbol).collect();
    let is_whole = symbols.len() == 9 || board(&symbols).is_some();
    (is_whole && is_even && tokens.all(|token| !token.is_run)).then_some(symbols)
}

/// Cells as a spreadsheet has them, where an empty field is a blank, and a row may have a name in
/// front and spare fields behind. In a list, only `""` is a blank.
fn fields(text: &str, delimiter: char, is_list: bool) -> Option<Vec<Symbol>> {
    let text = if is_list { text.trim_end().trim_end_matches(',') } else { text };
    let mut fields = text.split(delimiter).peekable();
    // A title in a spreadsheet is not an empty row with a name.
    let is_title = |name: &str| {
        words(name).any(|it| it.len() > 3) && !tokens(&text[name.len()..]).any(|it| it.is_run)
    };
    fields.next_if(|name| !is_list && tokens(name).any(|token| !token.is_run) && !is_title(name));
    let read = |field: &str| match (tokens(field).next(), tokens(field).nth(1)) {
        (None, _) if is_list => field.contains(['"', '\'']).then_some(Symbol::Dash),
        (None, _) => Some(Symbol::EmptyField),
        (Some(it), None) if it.is_run && it.text.len() == 1 => it.text.bytes().next().map(symbol),
        _ => None,
    };
    let symbols: Vec<Symbol> = fields.take(82).map(read).collect::<Option<_>>()?;
    // Where blanks are written out, one empty field at an end is a short row and a stray delimiter.
    let empty = Vec::from_iter((0..symbols.len()).filter(|&at| symbols[at] == Symbol::EmptyField));
    let is_short = matches!(empty[..], [0 | 8 | 80]) && symbols.contains(&Symbol::Blank);
    let is_row = symbols.get(9..)?.iter().all(|&spare| spare == Symbol::EmptyField);
    (!is_short && (is_row || board(&symbols).is_some())).then_some(symbols)
}

pub(super) fn symbol(cell: u8) -> Symbol {
    let blank = if cell == b'-' { Symbol::Dash } else { Symbol::Blank };
    Digit::from_byte(cell).map_or(blank, Symbol::Given)
}
