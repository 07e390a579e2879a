//! The comments that speak to a tool: LeetCode tools' `@lc` markers, and `// kata: guess`.

use std::ops::Range;

use proc_macro2::TokenTree;
use quote::ToTokens;

use super::edit::{self, Edit};
use super::syntax;

const GUESS: &str = "// kata: guess";

/// The source with only empty lines outside its `@lc` markers, if it has any.
pub(crate) fn marked_region(source: &str) -> Option<String> {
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

/// The text without its `// kata: guess` comments. The same words in a string stay.
pub(super) fn without_guesses(text: &str) -> String {
    let literals = syntax::with_parsed(text, |file| {
        let tokens = syntax::flatten(file.to_token_stream()).into_iter();
        let literals = tokens.filter(|token| matches!(token, TokenTree::Literal(_)));
        literals.map(|literal| literal.span().byte_range()).collect::<Vec<Range<usize>>>()
    });
    let Ok(literals) = literals else { return text.to_owned() };
    let comments = text.match_indices(GUESS).filter_map(|(at, _)| {
        let rest = text[at..].lines().next()?;
        let is_comment = rest.trim_end() == GUESS && !literals.iter().any(|l| l.contains(&at));
        let start = text[..at].trim_end_matches([' ', '\t']).len();
        is_comment.then(|| Edit::erase(start..at + rest.len()))
    });
    edit::apply(text, comments.collect())
}
