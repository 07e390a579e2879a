//! Makes a source count its steps, so that an edit that hangs can be stopped.
//!
//! | The source has | It becomes |
//! |---|---|
//! | The body of a loop | `{ step(); { ... } }` |
//! | The body of a function or a closure | `{ let _call = call(); { ... } }` |
//! | `println!(...);` | `if false { println!(...); }` |

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Block, Expr, Signature};

use super::edit::Site;
use crate::paste::edit::bytes;
use crate::paste::syntax::{with_parsed, words};

const STEP: &str = "{ ::kata_driver::trial::step(); ";
const CALL: &str = "{ let _call = ::kata_driver::trial::call(); ";
const PRINTS: [&str; 4] = ["print", "println", "eprint", "eprintln"];

#[derive(Default)]
pub struct Counters {
    /// What goes before each of these sites. A closing brace goes after it.
    pub openings: Vec<(Site, &'static str)>,
    /// Whether the source may keep something from one call to the next.
    pub has_static: bool,
    /// Whether it uses sets or maps, which are many times slower without optimisation.
    pub has_sets: bool,
    /// Code that runs at compile time cannot call the driver.
    is_running: bool,
}

impl Counters {
    pub fn of(source: &str) -> Counters {
        let find = |file: &syn::File| {
            let is_set = |word: &syn::Ident| {
                ["Hash", "BTree"].iter().any(|it| word.to_string().starts_with(it))
            };
            let mut counters =
                Counters { has_sets: words(file).iter().any(is_set), ..Counters::default() };
            counters.visit_file(file);
            counters
        };
        with_parsed(source, find).unwrap_or_default()
    }

    fn wrap(&mut self, range: Range<usize>, opening: &'static str) {
        if self.is_running {
            self.openings.push((Site::statement(&range), opening));
        }
    }

    fn within(&mut self, is_running: bool, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.is_running, is_running);
        visit(self);
        self.is_running = outer;
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        self.within(signature.constness.is_none(), |counters| {
            counters.wrap(bytes(body), CALL);
            counters.visit_block(body);
        });
    }
}

impl Visit<'_> for Counters {
    fn visit_item(&mut self, item: &syn::Item) {
        self.has_static |= matches!(item, syn::Item::Static(_));
        match item {
            syn::Item::Fn(function) => self.function(&function.sig, &function.block),
            _ => self.within(false, |counters| visit::visit_item(counters, item)),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.has_static |= call.tokens.clone().into_iter().any(|it| it.to_string() == "static");
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        if PRINTS.iter().any(|name| statement.mac.path.is_ident(name)) {
            self.wrap(bytes(statement), "if false { ");
        }
        self.visit_macro(&statement.mac);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Loop(syn::ExprLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. })
            | Expr::ForLoop(syn::ExprForLoop { body, .. }) => {
                self.wrap(bytes(body), STEP);
                visit::visit_expr(self, expression);
            }
            Expr::Closure(closure) => self.within(true, |counters| {
                counters.wrap(bytes(&closure.body), CALL);
                counters.visit_expr(&closure.body);
            }),
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }
}
