//! Classifies a line: says which rows, boards, labels and breaks it holds.

use super::cells::{self, Cells};
use super::label::{Label, words};
use super::shape::{self, MOST_OF_A_ROW};
use super::token::{brackets, count_cells, tokens};
use crate::Board;

const CLOSING: [char; 3] = [']', '}', ')'];

pub(super) enum Item<'a> {
    Board(Board),
    Row(Cells),
    /// Nine dashes: a rule, unless the rows above have dashes for blanks.
    Dashes,
    /// Text that is shaped like a row or a board, and is neither.
    Damaged(&'a str),
    /// Words beside a row or a board.
    Label(Label),
    /// A line of other text, which may not fall inside a board.
    Title(&'a str),
    /// An empty line or the end of a list of rows, which may.
    Gap,
}

pub(super) fn classify<'a>(line: &'a str) -> Vec<Item<'a>> {
    // Beside a run of 81 stand ids and ratings, so it takes more than a row to be damage there.
    let beside = |text: &'a str, items: &mut Vec<_>| match shape::is_like_a_board(text) {
        true => pieces(text, items),
        false => items.extend(Label::of(text).map(Item::Label)),
    };
    let (mut items, mut start) = (Vec::new(), 0);
    for token in tokens(line).filter(|token| token.text.len() >= 81) {
        let Some(board) = cells::run_of_81(token.text) else { continue };
        beside(&line[start..token.start], &mut items);
        items.push(Item::Board(board));
        start = token.start + token.text.len();
    }
    match (start, shape::is_rule(line)) {
        (0, false) => pieces(line, &mut items),
        (0, true) if count_cells(line) == 9 && !line.contains('+') => items.push(Item::Dashes),
        _ => beside(&line[start..], &mut items),
    }
    // Words after the last board are a label only if they announce the next.
    let announces = line.trim_end().ends_with([':', '=', '[', '{']);
    items.pop_if(|last| matches!(last, Item::Label(_)) && !announces);
    items
}

/// Cuts the text at its brackets, and reads each piece that is a row or a board.
fn pieces<'a>(text: &'a str, items: &mut Vec<Item<'a>>) {
    let (mut start, mut unread) = (0, 0);
    let damaged = |text| shape::is_like_a_row(text).then(|| Item::Damaged(without_label(text)));
    for end in brackets(text).chain([text.len()]) {
        let (is_list, body) = (end - start < text.len(), without_label(&text[start..end]));
        let first = tokens(body).find(|token| !token.is_word).map(|token| token.start);
        // A title in a spreadsheet is not an empty row with a label.
        let is_title = first.is_none() && words(body).any(|word| word.len() > "row".len());
        if let Some(cells) = cells::read(body, is_list).filter(|_| !is_title) {
            let before = &text[unread..end - body.len() + first.unwrap_or(0)];
            items.extend(damaged(before).or_else(|| Label::of(before).map(Item::Label)));
            items.push(cells::board(&cells.0).map_or(Item::Row(cells), Item::Board));
            unread = end;
        } else if is_list && count_cells(body) >= MOST_OF_A_ROW {
            items.extend(damaged(body));
        } else if text[..start].ends_with(CLOSING) && text[end..].starts_with(CLOSING) {
            items.push(Item::Gap);
        }
        start = end + 1;
    }
    items.extend(damaged(&text[unread..]).or_else(|| match unread {
        0 => Some(if tokens(text).next().is_some() { Item::Title(text) } else { Item::Gap }),
        _ => Label::of(&text[unread..]).map(Item::Label),
    }));
}

/// The text after a label that may have a number in it, such as `Row 1:` or `rows[0] =`.
fn without_label(text: &str) -> &str {
    match text.split_once([':', '=']) {
        // Colons may also part the boxes of a row.
        Some((label, rest)) if !rest.contains(':') && count_cells(label) < MOST_OF_A_ROW => rest,
        _ => text,
    }
}

/// Cuts off the end of a list that is still open, as a row is in pretty or wrapped JSON.
pub(super) fn split_off_open_list(text: &mut String) -> Option<String> {
    let at = brackets(text).next_back().filter(|&at| !text[at..].starts_with(CLOSING))?;
    let tail = &text[at + 1..];
    // The limit leaves room for 81 cells, each indented on a line of 100 characters.
    if tail.len() > 81 * 100 || tokens(tail).any(|token| token.is_word) {
        return None;
    }
    let is_whole =
        count_cells(tail) >= 81 || shape::is_rule(tail) || cells::read(tail, true).is_some();
    Some(format!("[{} ", if is_whole { String::new() } else { text.split_off(at + 1) }))
}
