//! Finds a constant that a paste has lost with a glob import, such as `use crate::consts::*`.
//!
//! In a pattern, that is no error. `BLANK` becomes a variable, and so matches everything. rustc
//! only warns that the variable has a capital letter.

use std::ops::Range;

use anyhow::Result;
use syn::visit::{self, Visit};

use super::splice::{Splices, bytes};
use super::syntax;
use super::text::Paste;
use crate::run::compiler::{Compiler, is_in};
use crate::run::profile::Profile;

const CAPITALS_LINT: &str = "non_snake_case";
/// The names by which an attribute can turn that lint off.
const LINT_AND_GROUPS: [&str; 4] = [CAPITALS_LINT, "nonstandard_style", "bad_style", "warnings"];

pub struct LostConstant {
    pub name: String,
    pub line: usize,
}

impl LostConstant {
    /// The first variable with a capital in a pattern that is meant to tell values apart.
    pub fn find(paste: &Paste, compiler: &Compiler, profile: Profile) -> Result<Option<Self>> {
        // Unless the lint was off, this is the paste's own text, whose build is in the cache.
        let text = with_lint_on(&paste.text);
        let Ok(program) = paste.build(compiler, &text, profile)? else { return Ok(None) };
        let mut warnings = program.warnings;
        warnings.retain(|warning| warning.code.as_ref().is_some_and(|id| id.code == CAPITALS_LINT));
        if warnings.is_empty() {
            return Ok(None);
        }
        let mut patterns = RefutablePatterns::default();
        syntax::with_parsed(&text, |file| patterns.visit_file(file))?;

        let spans = warnings.iter().flat_map(|warning| &warning.spans);
        Ok(spans.filter(|span| is_in(span, &paste.name)).find_map(|span| {
            let (start, end) = (span.byte_start as usize, span.byte_end as usize);
            let name = text.get(start..end)?;
            let is_in_pattern = patterns.0.iter().any(|pattern| pattern.contains(&start));
            (is_in_pattern && name.starts_with(char::is_uppercase))
                .then(|| LostConstant { name: name.into(), line: span.line_start })
        }))
    }
}

/// The text with another lint in the place of each name for that one.
fn with_lint_on(text: &str) -> String {
    let mut edits = Splices::default();
    for token in syntax::tokens(text) {
        if LINT_AND_GROUPS.contains(&&*token.text) {
            edits.replace(token.range, "dead_code");
        }
    }
    edits.apply(text)
}

/// Where the patterns of `match`, `if let` and `let else` are. Any macro may hold one.
#[derive(Default)]
struct RefutablePatterns(Vec<Range<usize>>);

impl Visit<'_> for RefutablePatterns {
    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.0.push(bytes(&arm.pat));
        visit::visit_arm(self, arm);
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        self.0.push(bytes(&test.pat));
        visit::visit_expr_let(self, test);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if local.init.as_ref().is_some_and(|init| init.diverge.is_some()) {
            self.0.push(bytes(&local.pat));
        }
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.0.push(bytes(call));
    }
}
