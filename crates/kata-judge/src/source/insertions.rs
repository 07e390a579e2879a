//! Text to insert into a source.

use syn::Block;
use syn::spanned::Spanned;

/// Insertions at one place come out in the order in which they were made.
#[derive(Default)]
pub(super) struct Insertions(Vec<Insertion>);

struct Insertion {
    at: usize,
    text: String,
}

impl Insertions {
    pub fn at(&mut self, at: usize, text: impl Into<String>) {
        self.0.push(Insertion { at, text: text.into() });
    }

    pub fn before(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.at(node.span().byte_range().start, text);
    }

    pub fn after(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.at(node.span().byte_range().end, text);
    }

    /// Inserts a first statement.
    pub fn first_in(&mut self, block: &Block, text: impl Into<String>) {
        self.at(block.brace_token.span.open().byte_range().end, text);
    }

    pub fn extend(&mut self, other: Insertions) {
        self.0.extend(other.0);
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|insertion| insertion.at);
        let (mut result, mut done) = (String::new(), 0);
        for Insertion { at, text } in &self.0 {
            result.extend([&source[done..*at], text]);
            done = *at;
        }
        result + &source[done..]
    }
}
