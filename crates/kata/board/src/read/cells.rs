//! Reads tokens as nine cells or as 81.

use super::line::Item;
use super::token::{DELIMITERS, is_cell, tokens};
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

/// How a row was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    /// Nine bare dashes, which are a rule unless the board has dashes for blanks.
    Rule,
    Fields,
    /// Fields with a label in front.
    Labelled,
    /// Fields with a tenth, empty one behind.
    Spare,
}

/// Reads a line, or the inside of a list. A dash that is no blank or sign parts cells: `534-678`.
pub(super) fn read(text: &str, is_list: bool) -> Option<Item<'static>> {
    let is_unsigned = || tokens(text).all(|it| it.text == "-" || !it.text.starts_with('-'));
    written(text)
        .or_else(|| written(&text.replace('-', " ")).filter(|_| is_unsigned()))
        .or_else(|| DELIMITERS.into_iter().find_map(|between| fields(text, between, is_list)))
        .or_else(|| fields(text.trim().strip_prefix('|')?.strip_suffix('|')?, '|', false))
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
fn written(text: &str) -> Option<Item<'static>> {
    let mut tokens = tokens(text).skip_while(|token| !token.is_run);
    let runs = tokens.by_ref().take_while(|token| token.is_run).map(|token| token.text);
    let runs: Vec<&str> = runs.take(82).collect();
    let is_even = runs.iter().all(|run| run.len() == runs[0].len());
    let cells = runs.concat();
    let form = if cells == "---------" && !text.contains(',') { Form::Rule } else { Form::Plain };
    let symbols = Vec::from_iter(cells.bytes().take(82).map(symbol));
    item(&symbols, form).filter(|_| is_even && tokens.all(|token| !token.is_run))
}

/// Cells as a spreadsheet has them, where an empty field is a blank. In a list, only `""` is.
fn fields(text: &str, delimiter: char, is_list: bool) -> Option<Item<'static>> {
    let text = if is_list { text.trim_end().trim_end_matches(',') } else { text };
    let mut fields = text.split(delimiter).peekable();
    let has_label = fields.next_if(|it| !is_list && tokens(it).any(|it| !it.is_run)).is_some();
    let read = |field: &str| match (tokens(field).next(), tokens(field).nth(1)) {
        (None, _) if is_list => field.contains(['"', '\'']).then_some(Symbol::Dash),
        (None, _) => Some(Symbol::EmptyField),
        (Some(it), None) if it.is_run && it.text.len() == 1 => it.text.bytes().next().map(symbol),
        _ => None,
    };
    let mut symbols: Vec<Symbol> = fields.take(82).map(read).collect::<Option<_>>()?;
    let has_spare = symbols.len() == 10 && symbols.pop_if(|it| *it == Symbol::EmptyField).is_some();
    let form = if has_spare { Form::Spare } else { Form::Fields };
    // Where blanks are written out, one empty field at an end is a short row and a stray delimiter.
    let empty = Vec::from_iter((0..symbols.len()).filter(|&at| symbols[at] == Symbol::EmptyField));
    let is_short = matches!(empty[..], [0 | 8 | 80]) && symbols.contains(&Symbol::Blank);
    item(&symbols, if has_label { Form::Labelled } else { form }).filter(|_| !is_short)
}

fn item(symbols: &[Symbol], form: Form) -> Option<Item<'static>> {
    symbols.try_into().ok().map(|row| Item::Row(row, form)).or(board(symbols).map(Item::Board))
}

pub(super) fn symbol(cell: u8) -> Symbol {
    let blank = if cell == b'-' { Symbol::Dash } else { Symbol::Blank };
    Digit::from_byte(cell).map_or(blank, Symbol::Given)
}
