//! Tells a damaged row or board from a title, and names the damage.

use std::collections::HashSet;

use super::found::ReadError;
use super::token::{DELIMITERS, Token, is_cell, tokens, words};

/// A row that has lost two cells still looks like one. Fewer may be numbers in a title.
pub(super) const MOST_OF_A_ROW: usize = 7;
/// Three rows. No id, rating or time stamp has so many cells.
pub(super) const BAND: usize = 27;
/// Two bands, which is more than the digits in a hash.
const MOST_OF_A_BOARD: usize = 2 * BAND;
/// A row has at most a name and a slip among its cells. Prose has more words than that.
const CELLS_PER_WORD: usize = 3;
pub(super) const SPACES: &str = "if spaces stand for blanks, write them as dots";

/// How many cells the text seems to hold. A rule or a sentence holds none.
pub(super) fn count_cells(text: &str) -> usize {
    let is_rule = text.contains("--") || !text.contains('.');
    if is_rule && !text.contains(char::is_alphanumeric) || runs(text).next().is_none() {
        return 0;
    }
    let others = || tokens(text).filter(|token| !is_like_cells(token)).map(|token| token.text);
    let kinds = others().collect::<HashSet<_>>().len();
    let (has_words, has_spaces) = (words(text).next().is_some(), text.contains(' '));
    // A number or a date is one cell, and so are the dots in `Contents ....... 3`.
    let size = |run: &str| {
        let is_number = run.as_bytes().windows(2).all(|two| two.iter().any(u8::is_ascii_digit));
        let is_leader =
            has_words && has_spaces && run.len() < 72 && !run.contains(char::is_numeric);
        if is_leader || is_number && run.len() < BAND { 1 } else { run.len() }
    };
    // A word that repeats may be an unknown kind of blank, and so may an empty field.
    let cells = runs(text).map(size).sum::<usize>() + others().count() - kinds;
    match has_words {
        false if runs(text).any(|run| run.len() == 1) => cells.max(count_fields(text).unwrap_or(0)),
        true if cells <= CELLS_PER_WORD * kinds && runs(text).all(|run| size(run) < BAND) => 0,
        _ => cells,
    }
}

/// How many cells the text adds to a board. A number adds none, unless it is as long as a row.
pub(super) fn count_in_rows(text: &str) -> usize {
    match (count_cells(text), runs(text).map(str::len).sum()) {
        (cells @ MOST_OF_A_ROW.., written) | (cells @ 1.., written @ 9) => {
            cells.max(written).max(9)
        }
        _ => 0,
    }
}

/// What is wrong with text that should be a board, or else the row after so many others.
pub(super) fn damage(text: &str, line: usize, rows: usize) -> ReadError {
    let band = runs(text).find(|run| run.len() >= BAND);
    let text = band.unwrap_or(text);
    let cells: String = runs(text).collect();
    let is_board = band.is_some() || cells.len() >= MOST_OF_A_BOARD;
    let (name, size) =
        if is_board { ("the board".into(), 81) } else { (format!("row {}", rows % 9 + 1), 9) };
    // Each cell as it was written, such as `n/a`, passing over a name such as `r1`.
    let parts: Vec<&str> =
        text.split(|c| " ,;\t|\"'()[]{}".contains(c)).filter(|part| !part.is_empty()).collect();
    let is_name =
        |part: &str| part.starts_with(char::is_alphabetic) && part.ends_with(char::is_numeric);
    let is_word =
        |part: &str| part.starts_with("-1") || tokens(part).any(|token| !is_like_cells(&token));
    let word = parts.iter().find(|part| is_word(part) && !is_name(part));
    let odd = cells.matches(|c| !is_cell(c)).next().or(word.copied());
    let numbers = parts.iter().filter(|part| part.len() > 1 && part.parse::<u32>().is_ok());
    let number = numbers.max_by_key(|number| number.len()).filter(|_| parts.len() > 3);
    let has_blanks = cells.contains(['.', '0']);
    let count = count_fields(text).filter(|_| !has_blanks).unwrap_or(cells.len());
    let damage = match (odd, number) {
        (Some(odd), _) => format!(
            "'{:.27}', which is neither a digit nor a blank",
            odd.escape_debug().to_string()
        ),
        _ if !has_blanks && text.contains("   ") && cells.len() < 81 && parts.len() != 9 => {
            format!("too few cells; {SPACES}")
        }
        (_, Some(marks)) if marks.len() > 2 && marks.as_bytes().is_sorted() => {
            format!("pencil marks, such as {marks}; write a dot instead")
        }
        (_, Some(number)) => format!("{number}, a number above 9; a cell holds one digit"),
        _ if count == size => "uneven groups, or '-' beside another kind of blank".into(),
        _ if count == 18 => "18 cells; put two boards side by side under each other".into(),
        _ => format!("{count} cells, not {size}"),
    };
    ReadError::new(line, format!("{name} has {damage}"))
}

/// How many fields the text has, if they could be those of a row or a board.
pub(super) fn count_fields(text: &str) -> Option<usize> {
    // Bars at both ends frame a row, and part no fields.
    let text = text.split_once('|').and_then(|(_, rest)| rest.strip_suffix('|')).unwrap_or(text);
    let counts = DELIMITERS.map(|delimiter| text.split(delimiter).count());
    counts.into_iter().max().filter(|count| (MOST_OF_A_ROW..=82).contains(count))
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(is_like_cells).map(|token| token.text)
}

/// A run that is no ornament such as `***`, a row's worth with one kind of odd symbol, or most
/// of a board with any.
fn is_like_cells(&Token { text, is_run, .. }: &Token) -> bool {
    if is_run {
        return text.len() == 1 || !text.trim_matches(['-', '_', '*']).is_empty();
    }
    let mut odd = text.chars().filter(|&symbol| !is_cell(symbol));
    let has_one_kind = odd.next().is_some_and(|first| odd.all(|other| other == first));
    let cells = text.matches(is_cell).count();
    has_one_kind && cells > 0 && text.len() >= MOST_OF_A_ROW || cells >= MOST_OF_A_BOARD
}
