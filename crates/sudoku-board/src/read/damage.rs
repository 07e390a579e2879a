//! Tells a title from a damaged board, for text that is neither a row nor a board.
//!
//! A row that is taken for a title still ends in an error, as its board then lacks a row. So what
//! matters most is that a whole board is never passed over.

use super::cells::{count_fields, has_negative_number, is_blank, is_cell, is_run, words};
use super::error::{Cause, Damage};

/// A line drawn between rows, such as `---+---+---`, `*-----*` or `______`.
pub(super) fn is_rule(text: &str) -> bool {
    let stroke = ["--", "==", "──", "══", "-+", "- -"].iter().any(|stroke| text.contains(stroke));
    let count = words(text).map(str::len).sum::<usize>();
    let ornament = words(text).all(|word| word.chars().all(|c| matches!(c, '_' | '*')));
    !text.contains(char::is_alphanumeric) && (stroke || ornament && !matches!(count, 0 | 9 | 81))
}

/// Whether it has two different letters. A single one is more likely a slip, or an odd blank.
pub(super) fn is_prose(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| is_letter(c));
    letters.next().is_some_and(|first| !first.is_ascii() || letters.any(|other| other != first))
}

/// Whether this is most of a board, whatever else stands beside it.
pub(super) fn resembles_a_board(text: &str) -> bool {
    if text.len() < 30 {
        return false;
    }
    let digits = count(text, |c| c.is_ascii_digit());
    // Dashes are a common blank, and a board has at least 17 givens.
    let dashes = if digits >= 17 { count(text, |c| c == '-') } else { 0 };
    let cells = count_cells(text) + dashes;
    cells >= 40 && cells > 3 * count(text, is_letter) || words(text).any(resembles_a_run)
}

/// Whether this has cells, and no excuse for them: prose, a date, or being a mere number.
pub(super) fn resembles_a_row(text: &str, line_is_prose: bool) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_date =
        text.split(|c: char| !c.is_ascii_digit()).any(is_year) && count(text, |c| c == '.') <= 2;
    let stands_alone =
        words(text).count() == 1 && words(text).all(|w| is_run(w.trim_start_matches('#')));
    let is_number = count_cells(text) <= 6 && (line_is_prose || stands_alone);
    count_cells(text) > 0 && !is_prose(text) && !is_date && !is_number
}

/// Whether this is a row in which one cell, or two, has become a word such as `n/a`.
pub(super) fn is_row_with_a_word(text: &str, inside_a_board: bool) -> bool {
    let cells = words(text).filter(|word| word.len() == 1 && is_run(word)).take(10).count();
    (7..=8).contains(&cells) && words(text).count() <= 10
        || inside_a_board && cells > 0 && count_fields(text) == 9
}

/// What is wrong with text that should be a whole board.
pub(super) fn in_board(text: &str) -> Cause {
    if let Some(word) = words(text).find(|word| word.len() > 60 && resembles_a_run(word)) {
        return Cause::Board(in_cells(word));
    }
    let runs: Vec<&str> = words(text).filter(|word| word.len() >= 7).take(10).collect();
    match runs.iter().position(|run| run.len() != 9 || !is_run(run)) {
        Some(row) if runs.len() == 9 => Cause::Row(row + 1, in_cells(runs[row])),
        None if (5..9).contains(&runs.len()) => Cause::Rows(runs.len()),
        _ => Cause::Board(in_cells(text)),
    }
}

/// What is wrong with text that should be cells.
pub(super) fn in_cells(text: &str) -> Damage {
    let cells = count(text, is_cell);
    let fields = count_fields(text);
    let is_row_label = |word: &&str| is_label(word) && word.ends_with(|c: char| c.is_ascii_digit());
    if let Some(symbol) =
        words(text).skip_while(is_row_label).flat_map(str::chars).find(|&c| !is_cell(c))
    {
        Damage::Symbol(symbol)
    } else if has_negative_number(text) || text.contains('-') && cells < 9 {
        Damage::Symbol('-')
    } else if fields > cells.max(5) && !text.contains(is_blank) {
        if matches!(fields, 9 | 81) { Damage::EmptyCell } else { Damage::Cells(fields) }
    } else {
        match count_cells(text) {
            9 | 81 => Damage::Uneven,
            cells => Damage::Cells(cells),
        }
    }
}

/// The cells in the text, leaving out the digits of labels such as `r1`.
pub(super) fn count_cells(text: &str) -> usize {
    words(text).filter(|word| !is_label(word)).map(|word| count(word, is_cell)).sum()
}

fn resembles_a_run(word: &str) -> bool {
    let mostly_cells = word.len() >= 30 && count(word, is_cell) * 100 >= word.len() * 85;
    let about_81 = (70..=90).contains(&word.chars().count());
    mostly_cells || about_81 && count(word, |c| c.is_ascii_digit()) >= 10
}

fn is_label(word: &str) -> bool {
    word.starts_with(is_letter) && (word.len() < 7 || is_prose(word))
}

fn is_letter(symbol: char) -> bool {
    (symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER) && !is_cell(symbol)
}

fn count(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&symbol| wanted(symbol)).count()
}
