//! Splices: changes to a source that leave every line its number.

use std::cmp::Reverse;
use std::ops::Range;

use syn::Block;
use syn::spanned::Spanned;

/// Insertions at one place come out in the order in which they were made. An edit inside text
/// that another one replaces is skipped.
#[derive(Clone, Default)]
pub struct Splices(Vec<Splice>);

#[derive(Clone)]
struct Splice {
    range: Range<usize>,
    text: String,
}

impl Splices {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push(Splice { range, text: text.into() });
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

    pub fn extend(&mut self, other: Splices) {
        self.0.extend(other.0);
    }

    pub fn apply(self, source: &str) -> String {
        let (mut edited, mut done) = (String::new(), 0);
        for Splice { range, text } in self.in_order(source) {
            edited.extend([&source[done..range.start], &text]);
            done = range.end;
        }
        edited + &source[done..]
    }

    /// Where a byte of the edited text was in the source. New text is where its edit starts.
    pub fn origin(self, source: &str, mut byte: usize) -> usize {
        for Splice { range, text } in self.in_order(source) {
            if byte < range.start + text.len() {
                return byte.min(range.start);
            }
            byte = byte + range.len() - text.len();
        }
        byte
    }

    /// The edits that are made, each with the line breaks that it takes put back.
    fn in_order(mut self, source: &str) -> Vec<Splice> {
        self.0.sort_by_key(|Splice { range, .. }| {
            (range.start, !range.is_empty(), Reverse(range.end))
        });
        let mut done = 0;
        self.0.retain_mut(|Splice { range, text }| {
            let is_made = range.start >= done;
            if is_made {
                done = range.end;
                text.extend(source[range.clone()].matches('\n').skip(text.matches('\n').count()));
            }
            is_made
        });
        self.0
    }
}

/// Where a piece of syntax is in its source.
pub fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}
