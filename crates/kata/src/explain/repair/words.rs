//! The names in a piece of code, read as text.

use std::ops::Range;

/// Where each name is. Numbers are not names, and nor is the `b` of `b'1'`.
pub fn ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split_inclusive(|c| !is_in_word(c)).filter_map(move |piece| {
        let range = start..start + piece.trim_end_matches(|c| !is_in_word(c)).len();
        start += piece.len();
        let is_name = piece.starts_with(|c: char| is_in_word(c) && !c.is_numeric());
        (is_name && !piece.ends_with('\'')).then_some(range)
    })
}

pub fn of(text: &str) -> impl Iterator<Item = &str> {
    ranges(text).map(|range| &text[range])
}

pub fn mentions(text: &str, name: &str) -> bool {
    text.contains(name) && of(text).any(|word| word == name)
}

/// The text with `new` for each `old` that does not begin or end in the middle of a name.
pub fn replace(text: &str, old: &str, new: &str) -> String {
    let mut replaced = text.to_owned();
    for (at, _) in text.rmatch_indices(old) {
        if !text[..at].ends_with(is_in_word) && !text[at + old.len()..].starts_with(is_in_word) {
            replaced.replace_range(at..at + old.len(), new);
        }
    }
    replaced
}

/// The text with a number for each of these names, so that `i / 3` and `r / 3` can be equal.
pub fn numbered(text: &str, names: &[&str]) -> String {
    let (mut numbered, mut done) = (String::new(), 0);
    for range in ranges(text) {
        if let Some(number) = names.iter().position(|&name| name == &text[range.clone()]) {
            numbered += &format!("{}${number}", &text[done..range.start]);
            done = range.end;
        }
    }
    numbered + &text[done..]
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
