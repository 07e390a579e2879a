//! Reads tokens as nine cells or as 81.

use super::token::{DELIMITERS, count_fields, is_blank, is_run, tokens};
use crate::{Board, Digit};

/// Nine cells or 81, with a space for each empty field. A spreadsheet's row has a frame.
pub(super) struct Cells(pub String, pub Option<Frame>);

/// What a row has beside its cells: a label in front, or a tenth, empty field behind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frame {
    pub has_label: bool,
    pub has_spare: bool,
}

pub(super) fn board(cells: &str) -> Option<Board> {
    Some(Board(<[u8; 81]>::try_from(cells.as_bytes()).ok()?.map(Digit::from_byte)))
}

/// The board in one token, which may be in bold, end a sentence or follow an id and a dash.
pub(super) fn run_of_81(token: &str) -> Option<Board> {
    let read = |run: &str| board(run).filter(|_| is_run(run) && has_sound_dashes(run));
    let unmarked = token.trim_matches('*').trim_end_matches(['.', '?']);
    let without_marks = || read(unmarked).filter(|_| !unmarked.contains(['*', '.', '?']));
    let without_bold = || read(token.strip_prefix("**")?.strip_suffix("**")?);
    read(token)
        .or_else(without_bold)
        .or_else(without_marks)
        .or_else(|| token.split('-').find_map(read))
}

/// Reads a line, or the inside of a list. A dash that is no blank or sign parts cells: `534-678`.
pub(super) fn read(text: &str, is_list: bool) -> Option<Cells> {
    let is_unsigned = || tokens(text).all(|it| it.text == "-" || !it.text.starts_with('-'));
    let inside_pipes = || text.trim().strip_prefix('|')?.strip_suffix('|');
    written(text)
        .or_else(|| written(&text.replace('-', " ")).filter(|_| is_unsigned()))
        .or_else(|| DELIMITERS.into_iter().find_map(|between| fields(text, between, is_list)))
        .or_else(|| fields(inside_pipes()?, '|', false))
        .or_else(|| fields(&inside_pipes()?.replace("||", "|"), '|', false))
}

/// Cells that are all written out, singly or in runs of one length, with no word among them.
fn written(text: &str) -> Option<Cells> {
    let mut tokens = tokens(text).skip_while(|token| token.is_word);
    let runs = tokens.by_ref().take_while(|token| !token.is_word).map(|token| token.text);
    let runs: Vec<&str> = runs.take(82).collect();
    let length = runs.iter().map(|run| run.len()).max()?;
    let is_even = runs.iter().all(|run| run.len() == length);
    let symbols: Option<String> = match runs.len() * length {
        // Three numbers such as `5.0` among nine fields are not three runs of three.
        9 | 81 if is_even && (runs.len() != 3 || count_fields(text) < 9) => Some(runs.concat()),
        // NumPy prints `5.`.
        18 | 162 if is_even => runs.iter().map(|run| run.strip_suffix('.')).collect(),
        _ => runs.iter().map(|run| single(run)).collect(),
    };
    cells(symbols?, None).filter(|_| tokens.all(|token| token.is_word))
}

/// Cells as a spreadsheet has them, where an empty field is a blank. In a list, only `""` is.
fn fields(text: &str, delimiter: char, is_list: bool) -> Option<Cells> {
    let mut fields = text.split(delimiter).peekable();
    let has_label = fields.next_if(|it| !is_list && tokens(it).any(|it| it.is_word)).is_some();
    let symbol = |field: &str| match (tokens(field).next(), tokens(field).nth(1)) {
        (None, _) => Some(if is_list && field.contains(['"', '\'']) { '-' } else { ' ' }),
        (Some(token), None) if !token.is_word => single(token.text),
        _ => None,
    };
    let mut row: String = fields.take(83).map(symbol).collect::<Option<_>>()?;
    let has_spare = row.ends_with(' ') && (is_list || row.len() == 10);
    row.truncate(row.len() - usize::from(has_spare));
    // Where blanks are written out, one empty field at an end is a short row and a stray delimiter.
    let is_short = row.matches(' ').count() == 1 && row.trim() != row && row.contains(is_blank);
    let is_sound = if is_list { !row.contains(' ') } else { !is_short };
    cells(row, (!is_list).then_some(Frame { has_label, has_spare })).filter(|_| is_sound)
}

/// One cell, which may be a float or in bold: `5`, `5.0`, `**5**`.
fn single(run: &str) -> Option<char> {
    let ([cell] | [cell, b'.', b'0'] | [b'*', b'*', cell, b'*', b'*']) = run.as_bytes() else {
        return None;
    };
    Some(char::from(*cell))
}

fn cells(cells: String, frame: Option<Frame>) -> Option<Cells> {
    (matches!(cells.len(), 9 | 81) && has_sound_dashes(&cells)).then_some(Cells(cells, frame))
}

/// A dash is a blank only where there is no other kind, and 81 of them are a rule.
fn has_sound_dashes(cells: &str) -> bool {
    !cells.contains('-') || cells.matches(is_blank).all(|it| it == "-") && cells != "-".repeat(81)
}
