//! Finds where to count each `// kata: guess` comment.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Arm, Block};

use crate::paste::markers;
use crate::paste::splice::{Splices, bytes};

/// The edits that put this statement at each marker.
pub fn calls(source: &str, file: &syn::File, call: &str) -> Splices {
    let mut edits = Splices::default();
    for at in markers::guesses(source) {
        let line = source[..at].matches('\n').count() + 1;
        let mut marker = Marker { at, line, call, edits: Splices::default() };
        marker.visit_file(file);
        edits.extend(marker.edits);
    }
    edits
}

/// An inner block or arm overrules an outer one.
struct Marker<'a> {
    at: usize,
    line: usize,
    call: &'a str,
    edits: Splices,
}

impl Visit<'_> for Marker<'_> {
    fn visit_block(&mut self, block: &Block) {
        if !block.brace_token.span.join().byte_range().contains(&self.at) {
            return;
        }
        let before = block.stmts.iter().rfind(|statement| bytes(statement).start < self.at);
        self.edits = Splices::default();
        match before.filter(|statement| statement.span().end().line >= self.line) {
            Some(statement) => self.edits.before(statement, self.call),
            None => self.edits.at(self.at, self.call),
        }
        visit::visit_block(self, block);
    }

    fn visit_arm(&mut self, arm: &Arm) {
        if arm.body.span().end().line == self.line {
            self.edits = Splices::default();
            self.edits.before(&arm.body, format!("{{ {} ", self.call));
            self.edits.after(&arm.body, " }");
        }
        visit::visit_arm(self, arm);
    }
}
