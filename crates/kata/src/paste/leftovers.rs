//! Finds what people forget to take out before they paste.

use syn::spanned::Spanned;
use syn::visit::Visit;

use super::syntax;

/// The first use of a macro that does not belong in a paste.
pub struct Leftover {
    pub line: usize,
    pub name: String,
    /// The end of a sentence.
    pub harm: &'static str,
}

pub fn find(text: &str) -> Vec<Leftover> {
    let search = |file: &syn::File| {
        let mut found = Found(Vec::new());
        found.visit_file(file);
        found.0
    };
    syntax::with_parsed(text, search).unwrap_or_default()
}

struct Found(Vec<Leftover>);

impl Visit<'_> for Found {
    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let harm = match &*name {
            "todo" | "unimplemented" => "panics",
            "print" | "println" | "eprint" | "eprintln" | "dbg" => "prints, and costs time",
            _ => return,
        };
        if self.0.iter().all(|earlier| earlier.name != name) {
            self.0.push(Leftover { line: call.span().start().line, name, harm });
        }
    }
}
