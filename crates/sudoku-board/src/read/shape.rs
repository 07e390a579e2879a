//! Tells a damaged row or board from a title, and names the damage.

use std::collections::HashSet;

use super::token::{DELIMITERS, Token, count_cells, count_fields, is_blank, is_cell, tokens};
use super::{Cause, Damage};

/// A row that has lost two cells still looks like one. Fewer may be a number in a title.
pub(super) const MOST_OF_A_ROW: usize = 7;
/// Three rows. No id, rating or time stamp is so long.
const BAND: usize = 27;

/// Whether the text has a good part of a board: one long run, or half of the cells.
pub(super) fn is_like_a_board(text: &str) -> bool {
    text.len() >= BAND && (runs(text).any(|run| run.len() >= BAND) || count_cells(text) > 81 / 2)
}

/// Whether the text has cells that its words do not account for.
pub(super) fn is_like_a_row(text: &str) -> bool {
    let parts = || text.split([' ', ',', '"', 'T']).filter(|part| !is_date_or_time(part));
    let runs: Vec<&str> = parts().flat_map(runs).filter(|&run| run != "-").collect();
    let words = || parts().flat_map(tokens).filter(|it| it.is_word && !is_like_cells(it));
    let (kinds, count) = (words().map(|it| it.text).collect::<HashSet<_>>().len(), words().count());
    let has_run = |mark| runs.iter().any(|run| run.len() >= MOST_OF_A_ROW && run.contains(mark));
    // A spreadsheet's title fills only its first field or two.
    let has_late_cell = || text.split(DELIMITERS).skip(2).any(|field| field.trim().len() == 1);
    match kinds {
        _ if runs.is_empty() => false,
        _ if runs.iter().any(|run| run.len() >= BAND) => true,
        0 => runs.len() > 1 || has_run(""),
        1 | 2 if has_run("..") || count_fields(text) == 9 && has_late_cell() => true,
        // Prose varies its words. A row has at most a label and a slip, or one word many times.
        _ => runs.len() + count > MOST_OF_A_ROW.max(4 * kinds) && runs.concat() != "123456789",
    }
}

/// A line drawn between rows, such as `---+---+---`, `*-----*` or `______`.
pub(super) fn is_rule(text: &str) -> bool {
    let has_stroke = || ["--", "==", "++", "-+", "- -", "-|-"].iter().any(|it| text.contains(it));
    !text.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '"') && has_stroke()
}

/// What is wrong with text that should be a board, or else the row with this number.
pub(super) fn cause(text: &str, row: usize) -> Cause {
    let runs: Vec<&str> = runs(text).collect();
    let is_rows = runs.len() > 2 && runs.iter().all(|it| (MOST_OF_A_ROW..BAND).contains(&it.len()));
    match runs.iter().position(|run| run.len() != 9 || !run.chars().all(is_cell)) {
        Some(at) if is_rows => Cause::Row(row + at, damage(runs[at])),
        None if is_rows => Cause::Rows(runs.len()),
        _ if !is_like_a_board(text) || runs.len() == 9 => Cause::Row(row, damage(text)),
        _ => Cause::Board(damage(runs.iter().find(|run| run.len() >= BAND).unwrap_or(&text))),
    }
}

fn damage(text: &str) -> Damage {
    let runs: Vec<&str> = runs(text).collect();
    let (cells, fields) = (runs.concat(), count_fields(text));
    // The word as it was written, such as `n/a`, passing over a label such as `r1`.
    let word = tokens(text).find(|it| it.is_word && !it.text.ends_with(is_cell));
    let word = word.and_then(|it| text[it.start..].split(|c| " ,;\t|\"(>".contains(c)).next());
    let is_spaced = runs.len().max(fields) >= MOST_OF_A_ROW;
    let numbers = runs.iter().filter(|it| is_spaced && it.len() > 1 && it.parse::<i64>().is_ok());
    let is_marks = numbers.clone().all(|run| run.as_bytes().is_sorted_by(|a, b| a < b));
    match (cells.matches(|c| !is_cell(c)).next().or(word), numbers.max_by_key(|it| it.len())) {
        (Some(word), _) => Damage::Word(word.chars().take(BAND).collect()),
        (_, Some(&run)) if run.starts_with('-') => Damage::Word(run.into()),
        (_, Some(&run)) if is_marks && run.len() > 2 => Damage::PencilMarks(run.into()),
        (_, Some(&run)) => Damage::AboveNine(run.into()),
        _ if matches!(cells.len(), 9 | 81) => Damage::Uneven,
        _ if cells.len() == 18 => Damage::SideBySide,
        _ if cells.contains(is_blank) || cells.len() > 9 => Damage::Cells(cells.len()),
        _ if fields >= MOST_OF_A_ROW => Damage::Cells(fields),
        _ => Damage::Spaces(cells.len()),
    }
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(is_like_cells).map(|token| token.text)
}

/// Cells that are no ornament such as `***`, a row's worth with one kind of odd symbol, or a
/// band's worth with any. A word has no digits, and a UUID or a hash has a length of its own.
fn is_like_cells(&Token { text, is_word, .. }: &Token) -> bool {
    if !is_word || !text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return !is_word && (text.len() == 1 || !text.trim_matches(['-', '_', '*']).is_empty());
    }
    let odd: Vec<char> = text.chars().filter(|&symbol| !is_cell(symbol)).collect();
    let is_hex = odd.iter().all(char::is_ascii_hexdigit) && !text.contains('.');
    let is_row = text.len() >= MOST_OF_A_ROW && odd.iter().all(|&symbol| symbol == odd[0]);
    let is_band = text.matches(is_cell).count() >= BAND.max(odd.len());
    (is_row || is_band) && !(is_hex && matches!(text.len(), 32 | 36 | 40 | 64 | 128))
}

/// `1999-12-25`, `25.12.1999`, `12/25/99` or `10:30`.
fn is_date_or_time(text: &str) -> bool {
    let digits = |part: &str| if part.parse::<u16>().is_ok() { part.len() } else { 0 };
    let sizes: Vec<usize> = text.split(['-', '.', '/', ':']).map(digits).take(4).collect();
    let is_time = text.contains(':') && matches!(sizes[..], [1 | 2, 2, ..]);
    is_time || matches!(sizes[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 2 | 4])
}
