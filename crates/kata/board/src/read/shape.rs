//! Tells a damaged row or board from a title, and names the damage.

use std::collections::HashSet;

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
    let is_rule =
        !text.contains(char::is_alphanumeric) && (text.contains("--") || !text.contains('.'));
    if is_rule || runs(text).next().is_none() {
        return 0;
    }
    let others = || tokens(text).filter(|token| !is_like_cells(token)).map(|token| token.text);
    let kinds = others().collect::<HashSet<_>>().len();
    let has_words = words(text).next().is_some();
    // A number or a date is one cell, and so are the dots in `Contents ....... 3`.
    let size = |run: &str| {
        let is_number = run.as_bytes().windows(2).all(|two| two.iter().any(u8::is_ascii_digit));
        let is_leader =
            has_words && text.contains(' ') && run.len() < 72 && !run.contains(char::is_numeric);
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

/// Finds the boards in text that is not read, by counting its cells.
#[derive(Default)]
pub(super) struct Tally {
    first_line: usize,
    cells: usize,
}

impl Tally {
    /// The first line of each board that ends in this text.
    pub fn add(&mut self, text: &str, line: usize) -> Vec<usize> {
        let cells = count_cells(text);
        if self.cells == 0 || cells == 0 && (text.is_empty() || words(text).next().is_some()) {
            *self = Tally { first_line: line, cells: 0 };
        }
        // To the nearest row, since a row may have lost a cell or gained a number.
        let written: usize = runs(text).map(str::len).sum();
        self.cells += if cells > 0 { (cells.max(written) + 4) / 9 * 9 } else { 0 };
        let boards = vec![self.first_line; self.cells / 81];
        self.cells %= 81;
        boards
    }
}

/// What is wrong with text that should be a board, or else the row with this number.
pub(super) fn damage(text: &str, row: usize) -> String {
    let text = runs(text).find(|run| run.len() >= BAND).unwrap_or(text);
    let cells: String = runs(text).collect();
    let is_board = cells.len() >= MOST_OF_A_BOARD || runs(text).any(|run| run.len() >= BAND);
    let (name, size) = if is_board { ("the board".into(), 81) } else { (format!("row {row}"), 9) };
    // The word as it was written, such as `n/a`, passing over a name such as `r1`.
    let word = tokens(text).find(|it| !is_like_cells(it) && !it.text.ends_with(char::is_numeric));
    let word = word.and_then(|it| text[it.start..].split(|c| " ,;\t|\"'(>]".contains(c)).next());
    let fields = count_fields(text);
    let is_spaced = fields.is_some() || runs(text).count() >= MOST_OF_A_ROW;
    let numbers = runs(text).filter(|it| is_spaced && it.len() > 1 && it.parse::<i64>().is_ok());
    let number = numbers.max_by_key(|number| number.len());
    let odd = cells.matches(|c| !is_cell(c)).next().or(word).or(number.filter(|it| *it < "0"));
    let are_marks = runs(text).all(|run| run.as_bytes().is_sorted_by(|a, b| a < b));
    let has_blanks = cells.contains(['.', '0']);
    let damage = match (odd, number, fields) {
        (Some(odd), ..) => {
            let odd: String = odd.escape_debug().take(BAND).collect();
            format!("'{odd}', which is neither a digit nor a blank such as . or 0")
        }
        (_, Some(marks), _) if marks.len() > 2 && are_marks => {
            format!("pencil marks, such as {marks}; write a dot for each cell that is not settled")
        }
        _ if !has_blanks && text.contains("   ") => format!("too few cells; {SPACES}"),
        (_, Some(number), _) => format!("{number}, a number above 9; a cell holds one digit"),
        (.., Some(fields)) if !has_blanks && fields != size => {
            format!("{fields} cells, not {size}")
        }
        _ if cells.len() == size => "uneven groups, or '-' beside another kind of blank".into(),
        _ if cells.len() == 18 => "18 cells; put two boards side by side under each other".into(),
        _ => format!("{} cells, not {size}", cells.len()),
    };
    format!("{name} has {damage}")
}

fn count_fields(text: &str) -> Option<usize> {
    let counts = DELIMITERS.into_iter().map(|delimiter| text.split(delimiter).count());
    counts.max().filter(|count| (MOST_OF_A_ROW..=82).contains(count))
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
