//! Brackets that an edit may need. It gets them wherever there is a doubt, and the parser later
//! says which ones a person would have left out.

use quote::ToTokens;
use syn::Expr;
use syn::visit_mut::{self, VisitMut};

use super::words::without_macros;
use crate::paste::syntax::with_parsed;

/// These stand for such brackets. They are for private use, so Rust's syntax does not have them.
const OPEN: char = '\u{e000}';
const CLOSE: char = '\u{e001}';

/// The code as an operand of any operator.
pub fn around(code: &str) -> String {
    let is_plain =
        !code.contains(' ') && !code.starts_with(['!', '*', '&']) && !code.contains("..");
    if is_plain || code.starts_with('"') { code.into() } else { format!("{OPEN}{code}{CLOSE}") }
}

pub fn all_kept(text: &str) -> String {
    text.replace(OPEN, "(").replace(CLOSE, ")")
}

/// The source with only those that change its meaning, or that make a shift easier to read.
pub fn fewest_kept(mut source: String) -> String {
    let meant = meaning(&source);
    while let Some((before, rest)) = source.rsplit_once(OPEN) {
        let bare = format!("{before}{}", rest.replacen(CLOSE, "", 1));
        source = match meaning(&bare) == meant && !before.ends_with("<< ") {
            true => bare,
            false => format!("{before}({}", rest.replacen(CLOSE, ")", 1)),
        };
    }
    source
}

/// syn prints a tree that has no brackets with just those that it needs.
fn meaning(source: &str) -> Option<String> {
    let print = |file: &syn::File| {
        let mut file = file.clone();
        NoBrackets.visit_file_mut(&mut file);
        file.to_token_stream().to_string()
    };
    with_parsed(&without_macros(&all_kept(source)), print).ok()
}

struct NoBrackets;

impl VisitMut for NoBrackets {
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        visit_mut::visit_expr_mut(self, expression);
        if let Expr::Paren(brackets) = expression {
            *expression = (*brackets.expr).clone();
        }
    }
}
