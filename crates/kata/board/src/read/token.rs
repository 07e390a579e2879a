//! Cuts text into tokens, words and comments.

/// What stands between two separators.
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a run of cells, such as `5` or `53..7....`.
    pub is_run: bool,
}

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const SEPARATORS: &[u8] = b" \t\x0c\x1a,;:|/\\+=!&<>()[]{}\"'`";
const NOTHING: [&[u8]; 5] = [b"null", b"none", b"nil", b"nan", b"undefined"];

pub(super) fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '?' | '*' | 'x' | 'X' | '-')
}

/// A cell that is written as `null`, `5.0` or `**5**` becomes a plain one.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next = 0;
    text.as_bytes().split(|byte| SEPARATORS.iter().any(|separator| separator == byte)).filter_map(
        move |bytes| {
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
        },
    )
}

/// The words of prose have two letters or more, so `r1` and `x` are none.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.filter(|word| word.len() > 1 && !word.chars().all(is_cell))
}

/// The line without its comments, and those. `#12`, `#[test]`, `#REF!` and `https://` start none.
pub(super) fn split_comments(line: &str) -> (String, String) {
    let parts =
        line.split_inclusive("*/").map(|part| part.rsplit_once("/* ").unwrap_or((part, "")));
    let (mut text, comments): (String, String) = parts.collect();
    let is_value = |after: &str| {
        after.starts_with(|next: char| next.is_ascii_digit() || next == '[')
            || after.trim_start_matches(char::is_uppercase).starts_with(['!', '/'])
    };
    let mut marks = text.match_indices(['#', '/']).map(|(at, _)| text.split_at(at));
    let comment = marks.find(|(before, after)| match after.strip_prefix('#') {
        Some(after) if before.is_empty() || before.ends_with(' ') => !is_value(after),
        Some(after) => after.starts_with(' '),
        None => after.starts_with("//") && !before.ends_with(':'),
    });
    let comment = text.split_off(comment.map_or(text.len(), |(before, _)| before.len()));
    (text, comments + &comment)
}
