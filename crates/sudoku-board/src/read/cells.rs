//! Reads tokens as nine cells or as 81.

use super::line::Item;
use super::token::{DELIMITERS, is_run, tokens};
use crate::{Board, Digit};

/// A cell as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Given(Digit),
    Blank,
    /// `-`, or `""` in a list. Either may be a slip, so it is a blank only where no other kind is.
    Dash,
    /// A field with nothing in it.
    Empty,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub symbols: [Symbol; 9],
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Written,
    /// Nine bare dashes, which are a rule unless the board has dashes for blanks.
    Rule,
    /// A spreadsheet's row. It may have a label in front, and a spare, empty field behind.
    Fields {
        has_label: bool,
        has_spare: bool,
    },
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
    let read = |run: &str| {
        let bytes: [u8; 81] = run.as_bytes().try_into().ok().filter(|_| is_run(run))?;
        if run.contains('-') {
            board(&bytes.map(symbol))
        } else {
            Some(Board(bytes.map(Digit::from_byte)))
        }
    };
    read(token)
        .or_else(|| read(token.strip_prefix("**")?.strip_suffix("**")?))
        .or_else(|| read(token.strip_suffix('.').filter(|run| !run.contains('.'))?))
        .or_else(|| token.split('-').find_map(read))
}

pub(super) fn board(symbols: &[Symbol]) -> Option<Board> {
    let symbols: [Symbol; 81] = symbols.try_into().ok()?;
    let digits = symbols.map(|it| if let Symbol::Given(digit) = it { Some(digit) } else { None });
    (!mixes_blanks(&symbols) && symbols != [Symbol::Dash; 81]).then_some(Board(digits))
}

/// Cells that are all written out, singly or in runs of one length, with no word among them.
fn written(text: &str) -> Option<Item<'static>> {
    let mut tokens = tokens(text).skip_while(|token| !token.is_run);
    let runs = tokens.by_ref().take_while(|token| token.is_run).map(|token| token.text);
    let runs: Vec<&str> = runs.take(82).collect();
    let length = runs.first()?.len();
    let is_even = runs.iter().all(|run| run.len() == length);
    // Three numbers such as `5.0` among nine fields are not three runs of three.
    let is_floats = runs.len() == 3 && text.matches(DELIMITERS).count() >= 8;
    let symbols: Option<Vec<Symbol>> = match runs.len() * length {
        9 | 81 if is_even && !is_floats => Some(runs.concat().bytes().map(symbol).collect()),
        // NumPy prints `5.`.
        18 | 162 if is_even => runs.iter().map(|run| single(run.strip_suffix('.')?)).collect(),
        _ => runs.iter().map(|run| single(run)).collect(),
    };
    let is_rule = runs.iter().all(|run| run.bytes().all(|it| it == b'-')) && !text.contains(',');
    let form = if is_rule { Form::Rule } else { Form::Written };
    item(&symbols?, form).filter(|_| tokens.all(|token| !token.is_run))
}

/// Cells as a spreadsheet has them, where an empty field is a blank. In a list, only `""` is.
fn fields(text: &str, delimiter: char, is_list: bool) -> Option<Item<'static>> {
    let mut fields = text.split(delimiter).peekable();
    let has_label = fields.next_if(|it| !is_list && tokens(it).any(|it| !it.is_run)).is_some();
    let read = |field: &str| match (tokens(field).next(), tokens(field).nth(1)) {
        (None, _) if is_list && field.contains(['"', '\'']) => Some(Symbol::Dash),
        (None, _) => Some(Symbol::Empty),
        (Some(token), None) if token.is_run => single(token.text),
        _ => None,
    };
    let mut symbols: Vec<Symbol> = fields.take(83).map(read).collect::<Option<_>>()?;
    let may_have_spare = is_list || symbols.len() == 10;
    let has_spare = symbols.pop_if(|last| may_have_spare && *last == Symbol::Empty).is_some();
    let empty: Vec<usize> = (0..symbols.len()).filter(|&at| symbols[at] == Symbol::Empty).collect();
    // Where blanks are written out, one empty field at an end is a short row and a stray delimiter.
    let is_short = matches!(empty[..], [0 | 8 | 80]) && symbols.contains(&Symbol::Blank);
    match is_list {
        true => item(&symbols, Form::Written).filter(|_| empty.is_empty()),
        false => item(&symbols, Form::Fields { has_label, has_spare }).filter(|_| !is_short),
    }
}

fn item(symbols: &[Symbol], form: Form) -> Option<Item<'static>> {
    match symbols.try_into() {
        Ok(row) => (!mixes_blanks(symbols)).then_some(Item::Row(Row { symbols: row, form })),
        Err(_) => board(symbols).map(Item::Board),
    }
}

/// One cell, which may be a float or in bold: `5`, `5.0`, `**5**`.
fn single(run: &str) -> Option<Symbol> {
    match *run.as_bytes() {
        [cell] | [cell, b'.', b'0'] | [b'*', b'*', cell, b'*', b'*'] => Some(symbol(cell)),
        _ => None,
    }
}

pub(super) fn symbol(cell: u8) -> Symbol {
    let blank = if cell == b'-' { Symbol::Dash } else { Symbol::Blank };
    Digit::from_byte(cell).map_or(blank, Symbol::Given)
}

fn mixes_blanks(symbols: &[Symbol]) -> bool {
    symbols.contains(&Symbol::Dash) && symbols.contains(&Symbol::Blank)
}
