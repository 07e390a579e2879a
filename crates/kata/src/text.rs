//! Words for a terminal, and other people's text made safe for one.

use std::env;
use std::path::Path;

use console::truncate_str;
use textwrap::{Options, WordSplitter};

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

/// At most `most_lines` lines, each cut to `width` columns.
pub fn excerpt(text: &str, most_lines: usize, width: usize) -> String {
    let cut = |line: &str| {
        // No terminal fits more characters than this in the width, and a line may have millions.
        let start: String = line.chars().take(4 * width).collect();
        truncate_str(&escape(&start), width, " ...").into_owned()
    };
    let mut lines = text.trim_end().lines();
    let mut kept: Vec<String> = lines.by_ref().take(most_lines).map(cut).collect();
    kept.extend(lines.next().map(|_| "...".to_owned()));
    kept.join("\n")
}

/// The text broken at spaces to fit the width, with the continued lines indented.
pub fn wrap(text: &str, width: usize, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = Options::new(width)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    text.split('\n').map(|line| textwrap::fill(line, &options)).collect::<Vec<_>>().join("\n")
}

/// A number such as `4,208`.
pub fn grouped(number: impl TryInto<u64>) -> String {
    let digits = number.try_into().unwrap_or(0).to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// A count and its noun, such as `1 blank` or `4,208 guesses`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = grouped(number);
    let plural = match noun {
        _ if number == "1" => "",
        _ if noun.ends_with(['s', 'h', 'x']) => "es",
        _ => "s",
    };
    format!("{number} {noun}{plural}")
}

/// The items in a sentence, such as `1, 2 or 4` for the last word `or`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text as one word for a shell.
pub fn quoted(text: &str) -> String {
    shlex::try_quote(&escape(text)).expect("escaping leaves no NUL").into()
}
