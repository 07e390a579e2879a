//! Classifies a line: says which rows, boards, labels and breaks it holds.

use super::cells::{self, Form, Symbol};
use super::token::{brackets, count_cells, tokens, words};
use super::{Board, label::Label, shape};

const CLOSING: [char; 3] = [']', '}', ')'];
/// Room for 81 cells with their quotes and commas. Each line reads an open list anew.
const LONGEST_OPEN_LIST: usize = 81 * 8;

pub(super) enum Item<'a> {
    Board(Board),
    Row([Symbol; 9], Form),
    /// Text that is shaped like a row or a board, and is neither.
    Damaged(&'a str),
    /// A full board beside a puzzle that it does not solve.
    StraySolution,
    /// Words beside a row or a board. A title has a line of its own.
    Label(Label),
    Title(&'a str),
    /// An empty line, or the end of a list of rows.
    Gap,
}

pub(super) fn classify<'a>(line: &'a str) -> Vec<Item<'a>> {
    // Beside a run of 81 stand ids and ratings, so it takes more than a row to be damage there.
    let beside = |text: &'a str| match shape::is_like_a_board(text) {
        true => pieces(text),
        false => Vec::from_iter(Label::of(text).map(Item::Label)),
    };
    let (mut items, mut start) = (Vec::new(), 0);
    for token in tokens(line).filter(|token| token.text.len() >= 81) {
        let Some(board) = cells::run_of_81(token.text) else { continue };
        items.extend(beside(&line[start..token.start]));
        items.push(Item::Board(board));
        start = token.start + token.text.len();
    }
    items.extend(if start == 0 { pieces(line) } else { beside(&line[start..]) });
    // A solution next to its puzzle, in either order, needs no label.
    items.dedup_by(|next, kept| {
        *kept = match (&*kept, next) {
            (Item::Board(one), Item::Board(other)) if other.completes(one) => Item::Board(*one),
            (Item::Board(one), Item::Board(other)) if one.completes(other) => Item::Board(*other),
            (Item::Board(a), Item::Board(b)) if a.is_full() != b.is_full() => Item::StraySolution,
            _ => return false,
        };
        true
    });
    // A label at the end announces the next board, or else is about a full one: `… (solution)`.
    if !line.trim_end().ends_with([':', '=', '[', '{']) {
        let label = items.pop_if(|last| matches!(last, Item::Label(_)));
        items.splice(..0, label.filter(|_| matches!(items[..], [Item::Board(it)] if it.is_full())));
    }
    items
}

/// Cuts the text at its brackets, and reads each piece that is a row or a board.
fn pieces(text: &str) -> Vec<Item<'_>> {
    let (mut items, mut start, mut unread) = (Vec::new(), 0, 0);
    let damaged = |text| shape::is_like_a_row(text).then(|| Item::Damaged(without_label(text)));
    let beside = |text| damaged(text).or_else(|| Label::of(text).map(Item::Label));
    for end in brackets(text).chain([text.len()]) {
        let (is_list, body) = (end - start < text.len(), without_label(&text[start..end]));
        let first = tokens(body).find(|token| token.is_run).map(|token| token.start);
        // A title in a spreadsheet is not an empty row with a label.
        let is_title = first.is_none() && words(body).any(|word| word.len() > "row".len());
        if let Some(item) = cells::read(body, is_list).filter(|_| !is_title) {
            items.extend(beside(&text[unread..end - body.len() + first.unwrap_or(0)]));
            items.push(item);
            unread = end;
        } else if is_list && count_cells(body) >= shape::MOST_OF_A_ROW && shape::is_like_a_row(body)
        {
            items.extend(Label::of(&text[unread..start]).map(Item::Label));
            items.push(Item::Damaged(body));
            unread = end;
        } else if text[..start].ends_with(CLOSING) && text[end..].starts_with(CLOSING) {
            items.pop_if(|last| matches!(last, Item::Gap));
            items.push(Item::Gap);
        }
        start = end + 1;
    }
    items.extend(match unread {
        0 if text.trim().is_empty() => Some(Item::Gap),
        0 => damaged(text).or(Some(Item::Title(text))),
        _ => beside(&text[unread..]),
    });
    items
}

/// The text after a label that may have a number in it, such as `Row 1:` or `rows[0] =`.
fn without_label(text: &str) -> &str {
    let (label, rest) = text.split_once([':', '=']).unwrap_or(("", text));
    // Colons may also part the boxes of a row.
    if rest.contains(':') || count_cells(label) >= shape::MOST_OF_A_ROW { text } else { rest }
}

/// Cuts off the end of a list that is still open, as a row is in pretty or wrapped JSON.
pub(super) fn split_off_open_list(text: &mut String) -> Option<String> {
    let at = brackets(text).next_back().filter(|&at| !text[at..].starts_with(CLOSING))?;
    let tail = text[at + 1..].split_whitespace().collect::<Vec<_>>().join(" ");
    if tail.len() > LONGEST_OPEN_LIST || tokens(&tail).any(|token| !token.is_run) {
        return None;
    }
    let is_whole = count_cells(&tail) >= 81 || cells::read(&tail, true).is_some();
    text.truncate(if is_whole { text.len() } else { at + 1 });
    Some(if is_whole { "[".into() } else { format!("[{tail} ") })
}
