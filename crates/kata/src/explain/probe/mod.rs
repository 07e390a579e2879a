//! Rewrites a paste so that the driver sees its search. It only inserts text, and never a line
//! break, so every line keeps its number.
//!
//! | The source has | It becomes |
//! |---|---|
//! | `board[r][c] = d` or `*cell = d` | `*place(LINE, &mut board[r][c]).watch() = d` |
//! | A loop | `{ enter(SITE, LINE); loop { turn(SITE); ... } }` |
//! | A function | `{ let _call = call(SITE, LINE); ... }` |
//! | `return value`, or the last value of a function that gives a `bool` | `returns(SITE, LINE, value)` |
//! | The condition of an `if` or a `while`, and each side of an `\|\|` in it | `condition(NUMBER, ...)` |
//! | `// kata: guess` | `guess();`, in its place or before the statement on its line |

mod guess_marker;
mod parts;

use std::collections::HashMap;
use std::ops::Range;
use std::ptr;

use serde::{Deserialize, Serialize};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, ReturnType, Signature};

use self::parts::{alternatives, binds_a_pattern, last_values};
use crate::paste::splice::{Splices, bytes};
use crate::paste::syntax;
use crate::run::driver::protocol::MOST_SITES;

const PROBE: &str = "::kata_driver::probe";

/// A paste's text with the probe's calls.
pub struct ProbedText {
    pub text: String,
    /// The conditions that it counts, by their numbers.
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub line: usize,
    pub text: String,
    /// Whether it is all that an `if` or a `while` tests, and not one side of an `||`.
    pub is_whole: bool,
}

impl ProbedText {
    pub fn of(source: &str) -> Option<ProbedText> {
        let rewrite = |file: &syn::File| {
            let mut probe = Probe {
                source,
                edits: guess_marker::calls(source, file, &format!("{PROBE}::guess();")),
                sites: 0..MOST_SITES,
                function: None,
                conditions: Vec::new(),
                wrappers: HashMap::new(),
            };
            probe.visit_file(file);
            ProbedText { text: probe.edits.apply(source), conditions: probe.conditions }
        };
        syntax::with_parsed(source, rewrite).ok()
    }
}

/// The statement that counts a call, at the start of a function.
pub fn count_call(site: usize, line: usize) -> String {
    format!("let _call = {PROBE}::call({site}, {line});")
}

/// The statement that counts a turn, at the start of a loop's body.
pub fn count_turn(site: usize) -> String {
    format!("{PROBE}::turn({site});")
}

struct Probe<'a> {
    source: &'a str,
    edits: Splices,
    /// The numbers that are still free.
    sites: Range<usize>,
    /// The function that a `return` would leave. There is none inside a closure.
    function: Option<CountedFunction>,
    conditions: Vec<Condition>,
    /// For an expression that is yet to be visited, the start of the call that it is passed to.
    wrappers: HashMap<*const Expr, String>,
}

#[derive(Clone, Copy)]
struct CountedFunction {
    site: usize,
    gives_bool: bool,
}

impl CountedFunction {
    /// The start of the call that records a return.
    fn returns(self, line: usize) -> String {
        let name = if self.gives_bool { "returns_bool" } else { "returns" };
        format!(" {PROBE}::{name}({}, {line}, ", self.site)
    }
}

impl Probe<'_> {
    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() {
            return;
        }
        let gives_bool = matches!(&signature.output,
            ReturnType::Type(_, given) if syntax::type_path(given) == ["bool"]);
        let function = self.sites.next().map(|site| CountedFunction { site, gives_bool });
        if let Some(function @ CountedFunction { site, .. }) = function {
            let line = line_of(&signature.ident);
            self.edits.first_in(body, count_call(site, line));
            for value in last_values(body).into_iter().filter(|_| gives_bool) {
                self.wrappers.insert(value, function.returns(line_of(value)));
            }
        }
        self.within(function, |probe| probe.visit_block(body));
    }

    fn within(&mut self, function: Option<CountedFunction>, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.function, function);
        visit(self);
        self.function = outer;
    }

    fn count_condition(&mut self, condition: &Expr) {
        if binds_a_pattern(condition) || matches!(condition, Expr::Lit(_)) {
            return;
        }
        for part in [condition].into_iter().chain(alternatives(condition)) {
            let number = self.conditions.len();
            if number < MOST_SITES {
                let text = Vec::from_iter(self.source[bytes(part)].split_whitespace()).join(" ");
                let is_whole = ptr::eq(part, condition);
                self.conditions.push(Condition { line: line_of(part), text, is_whole });
                self.wrappers.insert(part, format!(" {PROBE}::condition({number}, "));
            }
        }
    }

    fn instrument(&mut self, expression: &Expr) {
        if let Expr::If(syn::ExprIf { cond, .. }) | Expr::While(syn::ExprWhile { cond, .. }) =
            expression
        {
            self.count_condition(cond);
        }
        match expression {
            Expr::Assign(assign) if matches!(*assign.left, Expr::Index(_) | Expr::Unary(_)) => {
                let line = line_of(expression);
                self.edits.before(&assign.left, format!("*{PROBE}::place({line}, &mut "));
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
                let line = line_of(expression);
                self.edits.before(expression, format!("{{ {PROBE}::enter({site}, {line}); "));
                self.edits.first_in(body, count_turn(site));
                visit::visit_expr(self, expression);
                self.edits.after(expression, " }");
            }
            Expr::Return(syn::ExprReturn { expr: value, .. }) => {
                if let Some(call) = self.function.map(|left| left.returns(line_of(expression))) {
                    match value {
                        Some(value) => _ = self.wrappers.insert(&**value, call),
                        None => self.edits.after(expression, format!("{call}())")),
                    }
                }
                visit::visit_expr(self, expression);
            }
            Expr::Closure(_) | Expr::Async(_) => {
                self.within(None, |probe| visit::visit_expr(probe, expression));
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}

impl Visit<'_> for Probe<'_> {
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
        let Some(call) = self.wrappers.remove(&ptr::from_ref(expression)) else {
            return self.instrument(expression);
        };
        self.edits.before(expression, call);
        self.instrument(expression);
        self.edits.after(expression, ")");
    }
}

fn line_of(node: &impl Spanned) -> usize {
    node.span().start().line
}
