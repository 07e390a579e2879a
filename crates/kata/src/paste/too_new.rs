//! Finds some of the code that LeetCode's Rust is too old for, without that compiler.

use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::syntax;
use super::text::Paste;
use crate::run::compiler::{Compiler, Source, line_in};
use crate::run::profile::Profile;

pub struct TooNew {
    pub line: usize,
    /// The end of a sentence that starts with the line.
    pub what: String,
}

/// What the paste takes from a newer standard library, as far as Clippy can tell.
pub fn in_library(paste: &Paste, compiler: &Compiler) -> Result<Vec<TooNew>> {
    let text = Profile::LeetCode.program(&paste.text, paste.problem);
    let source = Source { name: &paste.name, text: &text, crates: &paste.crates };
    let messages = compiler.too_new(&source)?.unwrap_or_default();
    let found = messages.iter().filter_map(|message| {
        let version = message.message.rsplit('`').nth(1)?;
        let what = format!("uses a part of the standard library that came with Rust {version}");
        Some(TooNew { line: line_in(message, &paste.name)?, what })
    });
    Ok(found.collect())
}

/// Clippy knows the age only of functions and types, so newer syntax is looked for here.
pub fn in_syntax(text: &str) -> Vec<TooNew> {
    let mut found = GuardsWithLet(Vec::new());
    let _ = syntax::with_parsed(text, |file| found.visit_file(file));
    for pair in syntax::tokens(text).windows(2) {
        let closes = || text[pair[1].range.end..].trim_start().starts_with(']');
        let what = match [&*pair[0].text, &*pair[1].text] {
            [";", "_"] if closes() => "has `_` for an array's length, which came with Rust 1.89",
            ["cfg_select", "!"] => "has `cfg_select!`, which came with Rust 1.95",
            _ => continue,
        };
        found.0.push(TooNew { line: pair[1].line, what: what.into() });
    }
    found.0
}

struct GuardsWithLet(Vec<TooNew>);

impl Visit<'_> for GuardsWithLet {
    fn visit_pat_guard(&mut self, pattern: &syn::PatGuard) {
        if has_let(&pattern.guard) {
            let what = "has `if let` in a match arm's guard, which came with Rust 1.95".into();
            self.0.push(TooNew { line: pattern.if_token.span().start().line, what });
        }
        visit::visit_pat_guard(self, pattern);
    }
}

fn has_let(condition: &syn::Expr) -> bool {
    match condition {
        syn::Expr::Binary(chain) => has_let(&chain.left) || has_let(&chain.right),
        condition => matches!(condition, syn::Expr::Let(_)),
    }
}
