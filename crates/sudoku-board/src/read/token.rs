//! Cuts text into tokens.

/// What stands between two separators: a run of cells such as `5` or `53..7....`, or a word.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub is_word: bool,
}

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
// Tables, because digits and blanks come in no order that a branch predictor could learn.
static CELLS: [bool; 256] = table(b"123456789.0_?*xX-");
static SEPARATORS: [bool; 256] = table(b" \t\x0c\x1a,;:|/\\+=!&<>()[]{}\"'`");

const fn table(mut members: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [member, rest @ ..] = members {
        (table[*member as usize], members) = (true, rest);
    }
    table
}

/// Gives typographic characters their ASCII form. Any other is part of a word.
pub(super) fn plain(symbol: char) -> char {
    match symbol {
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => '+',
        '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{2028}' => ' ',
        '‘'..='‟' | '«' | '»' => '"',
        '、' => ',',
        _ => symbol,
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii() && CELLS[symbol as usize]
}

pub(super) fn is_blank(symbol: char) -> bool {
    is_cell(symbol) && !matches!(symbol, '1'..='9')
}

pub(super) fn is_run(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| all & CELLS[usize::from(byte)])
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next = 0;
    text.as_bytes().split(|&byte| SEPARATORS[usize::from(byte)]).filter_map(move |bytes| {
        let start = next;
        next += bytes.len() + 1;
        let text = match &text[start..next - 1] {
            "" | "b" => return None, // The `b` is that of Rust's `b'5'`.
            "null" | "NULL" | "None" | "nil" | "NaN" | "nan" => ".",
            text => text,
        };
        Some(Token { text, start, is_word: !is_run(text) })
    })
}

pub(super) fn count_cells(text: &str) -> usize {
    tokens(text).filter(|token| !token.is_word).map(|token| token.text.len()).sum()
}

/// How many fields the likeliest delimiter makes.
pub(super) fn count_fields(text: &str) -> usize {
    DELIMITERS.map(|delimiter| text.split(delimiter).count()).into_iter().fold(1, usize::max)
}

/// Where the brackets stand, other than those that mark a single cell, as in `[4]`.
pub(super) fn brackets(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let bytes = text.as_bytes();
    let is_mark = |at: usize| matches!(bytes[at..], [b'[', cell, b']', ..] if is_cell(cell.into()));
    let all = (0..bytes.len()).filter(|&at| b"[]{}()".contains(&bytes[at]));
    all.filter(move |&at| !is_mark(at) && !at.checked_sub(2).is_some_and(is_mark))
}

/// `#`, `//` and `/* */` make comments, but not in `#12`, `1,#REF!` or `https://`.
pub(super) fn without_comment(line: &str) -> String {
    let parts = line.split_inclusive("*/").map(|it| it.rsplit_once("/* ").map_or(it, |it| it.0));
    let mut text: String = parts.collect();
    let is_number = |rest| tokens(rest).take(1).any(|it| it.text.parse::<u16>().is_ok());
    let comment = text.match_indices(['#', '/']).find(|&(at, mark)| match text.split_at(at) {
        (before, after) if mark == "/" => after.starts_with("//") && !before.ends_with(':'),
        (_, after) if after.starts_with("# ") => true,
        (before, after) => (at == 0 || before.ends_with(' ')) && !is_number(&after[1..]),
    });
    text.truncate(comment.map_or(text.len(), |(at, _)| at));
    text
}
