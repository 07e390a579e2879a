//! Rewrites a paste so that the driver sees its search. It only inserts text, and never a line
//! break, so every line keeps its number.
//!
//! | The source has | It becomes |
//! |---|---|
//! | `board[r][c] = d` or `*cell = d` | `*place(LINE, &mut board[r][c]).watch() = d` |
//! | A loop | `{ enter(SITE, LINE); loop { turn(SITE); ... } }` |
//! | A function | `{ let _call = call(SITE, LINE); ... }` |
//! | `return false` | `return returns_false(LINE) && false` |
//! | `// kata: guess` | `guess();`, in its place or before the statement on its line |

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Arm, Block, Expr, Signature};

use crate::paste::edit::Edits;
use crate::paste::{markers, syntax};
use crate::run::driver::protocol::MOST_SITES;

const PROBE: &str = "::kata_driver::probe";

/// The text with the probe's calls.
pub fn probed(text: &str) -> Option<String> {
    let rewrite = |file: &syn::File| {
        let mut probe = Probe { edits: Edits::default(), sites: 0..MOST_SITES };
        for at in markers::guesses(text) {
            let line = text[..at].matches('\n').count() + 1;
            let mut marker = Marker { at, line, edits: Edits::default() };
            marker.visit_file(file);
            probe.edits.extend(marker.edits);
        }
        probe.visit_file(file);
        probe.edits.apply(text)
    };
    syntax::with_parsed(text, rewrite).ok()
}

struct Probe {
    edits: Edits,
    /// The numbers that are still free.
    sites: Range<usize>,
}

impl Probe {
    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() {
            return;
        }
        if let Some(site) = self.sites.next() {
            let line = signature.ident.span().start().line;
            self.edits.first_in(body, format!("let _call = {PROBE}::call({site}, {line});"));
        }
        self.visit_block(body);
    }
}

impl Visit<'_> for Probe {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    // Code that runs at compile time cannot call the probe.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &syn::ItemStatic) {}
    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}
    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}
    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_expr(&mut self, expression: &Expr) {
        let line = || expression.span().start().line;
        match expression {
            Expr::Assign(assign) if matches!(*assign.left, Expr::Index(_) | Expr::Unary(_)) => {
                self.edits.before(&assign.left, format!("*{PROBE}::place({}, &mut ", line()));
                self.visit_expr(&assign.left);
                self.edits.after(&assign.left, ").watch()");
                self.visit_expr(&assign.right);
            }
            Expr::Loop(syn::ExprLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. })
            | Expr::ForLoop(syn::ExprForLoop { body, .. }) => {
                let Some(site) = self.sites.next() else {
                    return visit::visit_expr(self, expression);
                };
                self.edits.before(expression, format!("{{ {PROBE}::enter({site}, {}); ", line()));
                self.edits.first_in(body, format!("{PROBE}::turn({site});"));
                visit::visit_expr(self, expression);
                self.edits.after(expression, " }");
            }
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) if is_false(value) => {
                self.edits.before(value, format!("{PROBE}::returns_false({}) && ", line()));
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}

fn is_false(value: &Expr) -> bool {
    matches!(value, Expr::Lit(syn::ExprLit { lit: syn::Lit::Bool(truth), .. }) if !truth.value)
}

/// Finds where to count one marker. An inner block or arm overrules an outer one.
struct Marker {
    at: usize,
    line: usize,
    edits: Edits,
}

impl Visit<'_> for Marker {
    fn visit_block(&mut self, block: &Block) {
        if !block.brace_token.span.join().byte_range().contains(&self.at) {
            return;
        }
        let before = block.stmts.iter().rfind(|s| s.span().byte_range().start < self.at);
        self.edits = Edits::default();
        match before.filter(|statement| statement.span().end().line >= self.line) {
            Some(statement) => self.edits.before(statement, format!("{PROBE}::guess();")),
            None => self.edits.at(self.at, format!("{PROBE}::guess();")),
        }
        visit::visit_block(self, block);
    }

    fn visit_arm(&mut self, arm: &Arm) {
        if arm.body.span().end().line == self.line {
            self.edits = Edits::default();
            self.edits.before(&arm.body, format!("{{ {PROBE}::guess(); "));
            self.edits.after(&arm.body, " }");
        }
        visit::visit_arm(self, arm);
    }
}
