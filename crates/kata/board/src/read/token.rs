//! Cuts text into tokens.

/// What stands between two separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a run of cells, such as `5` or `53..7....`. Any other token is a word.
    pub is_run: bool,
}

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const SEPARATORS: &[u8] = b" \t\x0c\x1a,;:|/\\+=!&<>()[]{}\"'`";
const NOTHING: [&[u8]; 5] = [b"null", b"none", b"nil", b"nan", b"undefined"];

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
    matches!(symbol, '0'..='9' | '.' | '_' | '?' | '*' | 'x' | 'X' | '-')
}

/// A cell that is written as `null`, `5.0` or `**5**` becomes a plain one.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next = 0;
    text.as_bytes().split(|byte| SEPARATORS.iter().any(|it| it == byte)).filter_map(move |bytes| {
        let start = next;
        next += bytes.len() + 1;
        let text = match bytes {
            b"" | b"b" => return None, // The `b` is that of Rust's `b'5'`.
            _ if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(bytes)) => ".",
            [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => &text[start..=start],
            [b'*', b'*', _, b'*', b'*'] => &text[start + 2..start + 3],
            _ => &text[start..next - 1],
        };
        Some(Token { text, start, is_run: text.chars().all(is_cell) })
    })
}

/// The words as a reader of prose sees them: two letters or more, so not `r1` or `x`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic() && symbol != '_');
    words.filter(|word| word.trim_matches('_').len() > 1 && !word.chars().all(is_cell))
}

pub(super) fn count_cells(text: &str) -> usize {
    tokens(text).filter(|token| token.is_run).map(|token| token.text.len()).sum()
}

/// Where the brackets stand, other than those that mark a single cell, as in `[4]` or `[!]`.
pub(super) fn brackets(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let bytes = text.as_bytes();
    let is_mark = |at: usize| matches!(bytes[at..], [b'[', b'!'..=b'~', b']', ..]);
    let all = (0..bytes.len()).filter(|&at| b"[]{}()".contains(&bytes[at]));
    all.filter(move |&at| !is_mark(at) && !at.checked_sub(2).is_some_and(is_mark))
}

/// `#`, `//` and `/* */` make comments, but not in `#12`, `#REF!` or `https://`.
pub(super) fn without_comment(line: &str) -> String {
    let parts = line.split_inclusive("*/").map(|it| it.rsplit_once("/* ").map_or(it, |it| it.0));
    let mut text: String = parts.collect();
    let is_error = |it: &str| it.trim_start_matches(char::is_uppercase).starts_with(['!', '/']);
    let is_value = |it| is_error(it) || tokens(it).take(1).any(|it| it.text.parse::<u32>().is_ok());
    let comment = text.match_indices(['#', '/']).find(|&(at, mark)| match text.split_at(at) {
        (before, after) if mark == "/" => after.starts_with("//") && !before.ends_with(':'),
        (_, after) if after.starts_with("# ") => true,
        (before, after) => (at == 0 || before.ends_with(' ')) && !is_value(&after[1..]),
    });
    text.truncate(comment.map_or(text.len(), |(at, _)| at));
    text
}
