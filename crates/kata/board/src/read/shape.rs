//! The first rule: tells a damaged row or board from a title, and names the damage.

use std::collections::HashSet;

use super::error::{Cause, Damage};
use super::token::{DELIMITERS, Token, count_cells, is_cell, tokens, words};

/// A row that has lost two cells still looks like one. Fewer may be numbers in a title.
pub(super) const MOST_OF_A_ROW: usize = 7;
/// Three rows. No id, rating or time stamp is so long a run of cells.
const BAND: usize = 27;
/// Two bands, which is more than the digits in a hash.
const MOST_OF_A_BOARD: usize = 2 * BAND;
/// A row has at most a label and a slip among its cells. Prose has more words than that.
const CELLS_PER_WORD: usize = 3;

pub(super) fn is_like_a_board(text: &str) -> bool {
    let has_band = || runs(text).any(|run| run.len() >= BAND);
    text.len() >= BAND && (has_band() || count_cells(text) >= MOST_OF_A_BOARD)
}

/// Whether the text has cells that neither its words nor a date account for.
pub(super) fn is_like_a_row(text: &str) -> bool {
    let is_year = |it: &str| matches!(it.len(), 4 | 8) && matches!(&it[..2], "19" | "20");
    let is_date = text.split(|c: char| !c.is_ascii_digit()).any(is_year) && !text.contains("..");
    let has_stroke = ["--", "==", "++"].iter().any(|stroke| text.contains(stroke));
    let is_rule = !text.contains(char::is_alphanumeric) && (has_stroke || !text.contains('.'));
    if is_rule || runs(text).next().is_none() {
        return false;
    }
    let words = || tokens(text).filter(|token| !is_like_cells(token)).map(|token| token.text);
    let kinds = words().collect::<HashSet<_>>().len();
    // Beside words, a number is one cell. A word that repeats may be an unknown kind of blank.
    let size = |run: &str| if run.replace('#', "").parse::<f64>().is_ok() { 1 } else { run.len() };
    let cells = runs(text).map(size).sum::<usize>() + words().count() - kinds;
    let is_row = match kinds {
        0 => runs(text).count() > 1 || runs(text).any(|run| run.len() >= MOST_OF_A_ROW),
        _ => cells >= MOST_OF_A_ROW && cells > CELLS_PER_WORD * kinds,
    };
    is_row && !is_date || is_like_a_board(text)
}

/// Inside a board, any cell makes a row of text that has nine fields or no words.
pub(super) fn is_like_a_later_row(text: &str) -> bool {
    let has_digit = runs(text).any(|run| run.contains(char::is_numeric));
    has_digit && (text.matches(DELIMITERS).count() == 8 || words(text).next().is_none())
}

/// What is wrong with text that should be a board, or else the row with this number.
pub(super) fn cause(text: &str, row: usize) -> Cause {
    match runs(text).find(|run| run.len() >= BAND) {
        Some(run) => Cause::Board(damage(run)),
        None if count_cells(text) >= MOST_OF_A_BOARD => Cause::Board(damage(text)),
        None => Cause::Row(row, damage(text)),
    }
}

fn damage(text: &str) -> Damage {
    let cells: String = runs(text).collect();
    let fields = DELIMITERS.map(|it| text.split(it).count()).into_iter().fold(1, usize::max);
    // The word as it was written, such as `n/a`, passing over a label such as `r1`.
    let word = tokens(text).find(|it| !is_like_cells(it) && !it.text.ends_with(char::is_numeric));
    let word = word.and_then(|it| text[it.start..].split(|c| " ,;\t|\"'(>]".contains(c)).next());
    let is_spaced = runs(text).count().max(fields) >= MOST_OF_A_ROW;
    let numbers = runs(text).filter(|it| is_spaced && it.len() > 1 && it.parse::<i64>().is_ok());
    let are_marks = runs(text).all(|run| run.as_bytes().is_sorted_by(|a, b| a < b));
    match (cells.matches(|c| !is_cell(c)).next().or(word), numbers.max_by_key(|it| it.len())) {
        (Some(word), _) => Damage::Word(word.chars().take(BAND).collect()),
        (_, Some(run)) if run.starts_with('-') => Damage::Word(run.into()),
        (_, Some(run)) if run.len() > 2 && are_marks => Damage::PencilMarks(run.into()),
        (_, Some(_)) if text.contains("   ") && !cells.contains(['.', '0']) && !are_marks => {
            Damage::Spaces(cells.len())
        }
        (_, Some(run)) => Damage::AboveNine(run.into()),
        _ if matches!(cells.len(), 9 | 81) => Damage::Uneven,
        _ if cells.len() == 18 => Damage::SideBySide,
        _ if cells.len() > 9 || cells.contains(['.', '0']) => Damage::Cells(cells.len()),
        _ if fields >= MOST_OF_A_ROW => Damage::Cells(fields),
        _ => Damage::Spaces(cells.len()),
    }
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(is_like_cells).map(|token| token.text)
}

/// A run that is no ornament such as `***`, a row's worth with one kind of odd symbol, or most
/// of a board with any.
fn is_like_cells(&Token { text, is_run, .. }: &Token) -> bool {
    let mut odd = text.chars().filter(|&symbol| !is_cell(symbol));
    let has_one_kind = odd.next().is_some_and(|first| odd.all(|other| other == first));
    let is_row =
        has_one_kind && text.matches(is_cell).next().is_some() && text.len() >= MOST_OF_A_ROW;
    match is_run {
        true => text.len() == 1 || !text.trim_matches(['-', '_', '*']).is_empty(),
        false => is_row || text.matches(is_cell).count() >= MOST_OF_A_BOARD || text.len() == 81,
    }
}
