//! Changes to a source that leave every line its number.

use std::cmp::Reverse;
use std::ops::Range;

use syn::Block;
use syn::spanned::Spanned;

/// Insertions at one place come out in the order in which they were made. An edit inside text
/// that another one replaces is skipped.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

struct Edit {
    range: Range<usize>,
    text: String,
}

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push(Edit { range, text: text.into() });
    }

    pub fn at(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn before(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.at(bytes(node).start, text);
    }

    pub fn after(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.at(bytes(node).end, text);
    }

    /// Inserts a first statement.
    pub fn first_in(&mut self, block: &Block, text: impl Into<String>) {
        self.at(block.brace_token.span.open().byte_range().end, text);
    }

    pub fn extend(&mut self, other: Edits) {
        self.0.extend(other.0);
    }

    /// Makes the edits, and puts back the line breaks that they take.
    pub fn apply(mut self, source: &str) -> String {
        self.0
            .sort_by_key(|Edit { range, .. }| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut edited, mut done) = (String::new(), 0);
        for Edit { range, text } in self.0 {
            if range.start >= done {
                edited.extend([&source[done..range.start], &text]);
                done = range.end;
                edited.extend(source[range].matches('\n').skip(text.matches('\n').count()));
            }
        }
        edited + &source[done..]
    }
}

/// Where a piece of syntax is in its source.
pub fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}
