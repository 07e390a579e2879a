//! Code, read as text.

pub fn of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| !is_in_word(symbol)).filter(|word| !word.is_empty())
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
    let number = |piece: &str| {
        let word = piece.trim_end_matches(|symbol| !is_in_word(symbol));
        let at = names.iter().position(|&name| name == word && !word.starts_with(char::is_numeric));
        at.map_or(piece.into(), |at| format!("${at}{}", &piece[word.len()..]))
    };
    text.split_inclusive(|symbol| !is_in_word(symbol)).map(number).collect()
}

/// The source with its `vec!` and `format!` as an array and a call, so that a parser looks inside
/// them. Every other byte stays where it was.
pub fn without_macros(source: &str) -> String {
    let mut plain = source.replace("format!(", "format (");
    for (at, _) in source.match_indices("vec![") {
        if !source[..at].ends_with(|symbol| is_in_word(symbol) || symbol == ':') {
            plain.replace_range(at..at + "vec!".len(), "    ");
        }
    }
    plain
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}
