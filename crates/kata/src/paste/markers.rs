//! The comments that speak to a tool: LeetCode tools' `@lc` markers, and `// kata: guess`.

use std::cell::LazyCell;

use super::splice::Splices;
use super::syntax;

const GUESS: &str = "// kata: guess";

/// The source with only empty lines outside its `@lc` markers, if it has any.
pub fn marked_region(source: &str) -> Option<String> {
    let (mut region, mut is_marked, mut is_inside) = (String::new(), false, false);
    for line in source.lines() {
        let marker = line.trim_start().strip_prefix("//").and_then(|comment| {
            comment.trim_start().strip_prefix("@lc code=")?.split_whitespace().next()
        });
        match marker {
            Some("start" | "begin") => (is_marked, is_inside) = (true, true),
            Some("end") => is_inside = false,
            _ if is_inside => region += line,
            _ => {}
        }
        region.push('\n');
    }
    is_marked.then_some(region)
}

/// Where each `// kata: guess` starts. It must end its line, and not be in a string.
pub fn guesses(text: &str) -> Vec<usize> {
    let tokens = LazyCell::new(|| syntax::tokens(text));
    let is_comment = |at: &usize| {
        text[*at..].lines().next().is_some_and(|rest| rest.trim_end() == GUESS)
            && !tokens.iter().any(|token| token.range.contains(at))
    };
    text.match_indices(GUESS).map(|(at, _)| at).filter(is_comment).collect()
}

/// The text without those comments.
pub(super) fn without_guesses(text: &str) -> String {
    let mut edits = Splices::default();
    for at in guesses(text) {
        edits.replace(text[..at].trim_end_matches([' ', '\t']).len()..at + GUESS.len(), "");
    }
    edits.apply(text)
}
