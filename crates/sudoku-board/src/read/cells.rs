//! Finds the cells in a piece of text.
//!
//! Separators cut text into words. A word of digits and blanks only is a run of cells.

use crate::{Board, Digit};

/// Nine cells or 81.
pub(super) type Cells = Vec<Option<Digit>>;

const FIELD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

// Tables, because digits and blanks come in no order that a branch predictor could learn.
const BLANKS: [bool; 256] = table(b".0_?*xX");
const CELLS: [bool; 256] = table(b".0_?*xX123456789");
const SEPARATORS: [bool; 256] = table(b" \t\n\x0c\x1a,;:|/\\+-=!&<>()[]{}\"'`");

const fn table(mut members: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [member, rest @ ..] = members {
        table[*member as usize] = true;
        members = rest;
    }
    table
}

pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_ascii() && BLANKS[symbol as usize]
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii() && CELLS[symbol as usize]
}

pub(super) fn is_run(word: &str) -> bool {
    word.bytes().all(|byte| CELLS[usize::from(byte)])
}

/// Anything that is not listed here is part of a word, so an unknown symbol is never passed over.
fn is_separator(symbol: char) -> bool {
    match symbol {
        '\0'..='\x7f' => SEPARATORS[symbol as usize],
        '\u{2500}'..='\u{257f}' => true,              // Box drawing.
        '\u{200b}'..='\u{200f}' | '\u{feff}' => true, // Invisible.
        '‘'..='‟' | '«' | '»' | '、' | '¦' => true,
        _ => symbol.is_whitespace(),
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The first word that is a run of 81 cells: where it starts, and its board.
pub(super) fn find_run_of_81(text: &str) -> Option<(usize, Board)> {
    let mut start = 0;
    loop {
        let bytes: &[u8; 81] = text.as_bytes().get(start..)?.first_chunk()?;
        if let Some(other) = bytes.iter().position(|&byte| !CELLS[usize::from(byte)]) {
            start += other + 1;
        } else if !text[..start].ends_with(|c| !is_separator(c))
            && !text[start + 81..].starts_with(|c| !is_separator(c))
        {
            return Some((start, Board(bytes.map(Digit::from_byte))));
        } else {
            start += 81;
        }
    }
}

/// Nine cells or 81, all written out, in runs of one length. Other words may stand before or
/// after them, as labels, but not among them.
pub(super) fn written(text: &str) -> Option<Cells> {
    // The `b` is that of Rust's `b'5'`.
    let mut words = words(text).filter(|&word| word != "b").skip_while(|word| !is_run(word));
    let runs: Vec<&str> = words.by_ref().take_while(|word| is_run(word)).take(82).collect();
    let length = runs.first()?.len();
    let sound = matches!(runs.len() * length, 9 | 81)
        && runs.iter().all(|run| run.len() == length)
        && !words.any(is_run)
        && !has_negative_number(text)
        // Three numbers such as `5.0` among nine fields are not three runs of three.
        && (runs.len() != 3 || count_fields(text) < 9);
    sound.then(|| runs.concat().chars().map(Digit::from_char).collect())
}

pub(super) fn has_negative_number(text: &str) -> bool {
    text.match_indices('-').any(|(at, _)| {
        text[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            && !text[..at].ends_with(is_cell)
    })
}

/// How many fields the likeliest separator makes.
pub(super) fn count_fields(text: &str) -> usize {
    let separators = FIELD_SEPARATORS.map(|separator| text.matches(separator).count());
    separators.into_iter().max().unwrap_or(0) + 1
}

/// Cells as a spreadsheet has them, where an empty field is a blank.
pub(super) struct Fields {
    /// Nine or 81.
    pub(super) cells: Cells,
    /// Whether a tenth, empty field came after nine: perhaps just a separator that ends the line.
    pub(super) has_spare: bool,
}

pub(super) fn fields(text: &str) -> Option<Fields> {
    let inside_pipes = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    FIELD_SEPARATORS
        .into_iter()
        .find_map(|separator| split(text, separator))
        .or_else(|| split(inside_pipes?, '|'))
}

fn split(text: &str, separator: char) -> Option<Fields> {
    let mut fields = text.split(separator).peekable();
    fields.next_if(|label| label.contains(|c: char| c.is_alphabetic() && !is_cell(c)));
    let mut symbols = Vec::new();
    for field in fields.take(82) {
        // A table with gaps is often saved with its numbers as `5.0`.
        let mut inside =
            words(field).flat_map(|word| word.strip_suffix(".0").unwrap_or(word).chars());
        match (inside.next(), inside.next()) {
            (symbol, None) if symbol.is_none_or(is_cell) && !field.contains('-') => {
                symbols.push(symbol);
            }
            _ => return None,
        }
    }
    let has_spare = symbols.len() == 10 && symbols.pop_if(|last| last.is_none()).is_some();
    // Where blanks are written out, an empty field at one end is a short row and a stray separator.
    let empty: Vec<usize> = (0..symbols.len()).filter(|&at| symbols[at].is_none()).collect();
    let short = symbols.iter().flatten().any(|&symbol| is_blank(symbol))
        && matches!(empty[..], [at] if at == 0 || at + 1 == symbols.len());
    let cells: Cells = symbols.into_iter().map(|symbol| Digit::from_char(symbol?)).collect();
    (matches!(cells.len(), 9 | 81) && !short).then_some(Fields { cells, has_spare })
}
