//! Makes other people's text fit for a terminal.

use std::env;
use std::path::Path;

/// Escapes what a terminal would obey: control characters, other than line feeds and tabs, and
/// changes of text direction.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        let turns = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns || symbol.is_control() && !matches!(symbol, '\n' | '\t') {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// The path, from the current folder if it lies within it.
pub fn shown(path: &Path) -> String {
    let short = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    short.filter(|short| *short != "".as_ref() as &Path).unwrap_or(path).display().to_string()
}

/// At most `most_lines` lines, each cut to a readable length.
pub(crate) fn excerpt(text: &str, most_lines: usize) -> String {
    const LONGEST_LINE: usize = 600;
    let cut = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{} ...", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines = text.trim_end().lines();
    let mut kept: Vec<String> = lines.by_ref().take(most_lines).map(cut).collect();
    kept.extend(lines.next().map(|_| "...".to_owned()));
    kept.join("\n")
}
