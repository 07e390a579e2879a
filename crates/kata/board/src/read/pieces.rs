//! Cuts a line into boards, rows and the text between them.

use super::cells;
use super::shape::{BAND, MOST_OF_A_ROW, count_cells};
use super::token::tokens;
use crate::Board;

const OPENING: [char; 3] = ['[', '{', '('];
/// Room for 81 cells with their quotes and commas.
const LONGEST_OPEN_LIST: usize = 81 * 8;

pub(super) enum Piece<'a> {
    Board(Board),
    Row(String),
    /// Text that is shaped like a row or a board, and is neither.
    Damaged(&'a str),
    Text(&'a str),
}

/// The first piece and the last are text, which may be empty, or else damage.
pub(super) fn pieces(line: &str) -> Vec<Piece<'_>> {
    // Beside a run of 81 stand ids and ratings, so it takes more than a row to be cells there.
    let beside =
        |text| if count_cells(text) < BAND { vec![Piece::Text(text)] } else { lists(text) };
    let (mut pieces, mut start) = (Vec::new(), 0);
    for token in tokens(line).filter(|token| token.text.len() >= 81) {
        let Some(board) = cells::run_of_81(token.text) else { continue };
        pieces.extend(beside(&line[start..token.start]));
        pieces.push(Piece::Board(board));
        start = token.start + token.text.len();
    }
    pieces.extend(if start == 0 { lists(line) } else { beside(&line[start..]) });
    pieces
}

/// Cuts the text at its brackets, and reads what stands between two of them.
fn lists(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start, mut unread) = (Vec::new(), 0, 0);
    let damaged = |text| (count_cells(text) >= MOST_OF_A_ROW).then(|| Piece::Damaged(value(text)));
    for end in brackets(text).chain([text.len()]) {
        let (is_list, body) = (end - start < text.len(), value(&text[start..end]));
        start = end + 1;
        let piece = match cells::read(body, is_list) {
            Some(cells) => Some(cells::board(&cells).map_or(Piece::Row(cells), Piece::Board)),
            None if is_list && body.len() >= MOST_OF_A_ROW => damaged(body),
            None => None,
        };
        let Some(piece) = piece else { continue };
        let first = tokens(body).find(|token| token.is_run).map_or(0, |token| token.start);
        let before = &text[unread..end - body.len() + first];
        pieces.extend([damaged(before).unwrap_or(Piece::Text(before)), piece]);
        unread = end;
    }
    pieces.push(damaged(&text[unread..]).unwrap_or(Piece::Text(&text[unread..])));
    pieces
}

/// The text after a name that may have a number in it, such as `Row 1:` or `rows[0] =`.
fn value(text: &str) -> &str {
    let Some((name, rest)) = text.split_once([':', '=']) else { return text };
    // Colons may also part the boxes of a row.
    if rest.contains(':') || count_cells(name) >= MOST_OF_A_ROW { text } else { rest }
}

/// Where the brackets stand, other than those that mark a single cell, as in `[4]` or `[!]`.
fn brackets(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let bytes = text.as_bytes();
    let is_mark = |at: usize| matches!(bytes[at..], [b'[', b'!'..=b'~', b']', ..]);
    let all = (0..bytes.len()).filter(|&at| b"[]{}()".contains(&bytes[at]));
    all.filter(move |&at| !is_mark(at) && !at.checked_sub(2).is_some_and(is_mark))
}

/// The list of single cells that the text leaves open, as a line of pretty or wrapped JSON may.
pub(super) fn open_list(text: &str) -> Option<&str> {
    let list = text[brackets(text).next_back()?..].strip_prefix(OPENING)?;
    (list.len() < LONGEST_OPEN_LIST && has_single_cells(list)).then_some(list)
}

/// Whether the next line goes on with that list. A comment or a whole row stands by itself.
pub(super) fn continues(list: &str, next: &str) -> bool {
    let (head, rest) = next.split_at(brackets(next).next().unwrap_or(next.len()));
    let is_whole = tokens(list).next().is_none() && cells::read(head, true).is_some();
    has_single_cells(head) && !is_whole && !rest.starts_with(OPENING) && !next.contains(['#', '/'])
}

fn has_single_cells(text: &str) -> bool {
    tokens(text).all(|token| token.is_run && token.text.len() == 1)
}
