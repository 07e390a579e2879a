//! Walks a syntax tree, and makes its outline.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, Stmt};

use super::node::{Entry, Node, Outline, Syntax};
use super::ty::Type;
use crate::paste::syntax::words;

/// An array of more elements is data, and is not edited.
const LONGEST_ARRAY: usize = 81;

#[derive(Default)]
struct Reader<'a> {
    outline: Outline<'a>,
    parent: Option<usize>,
    /// Each function's name, and the words in its body.
    bodies: Vec<(&'a syn::Ident, Vec<syn::Ident>)>,
}

/// `entry` is the name of the problem's function. The nodes have no types yet.
pub fn read<'a>(source: &'a str, file: &'a syn::File, entry: &str) -> Outline<'a> {
    let mut reader = Reader::default();
    reader.outline.source = source;
    reader.visit_file(file);
    let Reader { mut outline, mut bodies, .. } = reader;

    outline.reached.push(syn::Ident::new(entry, proc_macro2::Span::call_site()));
    while let Some(at) = bodies.iter().position(|(name, _)| outline.reached.contains(name)) {
        outline.reached.extend(bodies.swap_remove(at).1);
    }
    let variables = outline.nodes().rev().filter(|it| matches!(it.syntax, Syntax::Variable { .. }));
    let variables = Vec::from_iter(variables.map(|it| (it.index, it.range.clone(), extent(it))));
    for entry in &mut outline.entries {
        let mut names = Vec::new();
        for (index, name, extent) in &variables {
            if extent.contains(&entry.range.start) && !names.contains(&&source[name.clone()]) {
                names.push(&source[name.clone()]);
                entry.scope.push(*index);
            }
        }
    }
    outline
}

/// Where a variable can be named.
fn extent(variable: Node) -> Range<usize> {
    let owner = variable.parent().unwrap_or(variable);
    let ends_it = |it: &Node| {
        matches!(it.syntax, Syntax::Block | Syntax::Expression(Expr::If(_) | Expr::While(_)))
    };
    let end = owner.outwards().find(ends_it).map_or(usize::MAX, |it| it.range.end);
    match owner.syntax {
        Syntax::Statement(_) | Syntax::Expression(Expr::Let(_)) => owner.range.end..end,
        Syntax::Expression(Expr::ForLoop(repeat)) => owner.outline.bytes(&repeat.body),
        Syntax::Fixed => 0..end,
        _ => owner.range.clone(),
    }
}

impl<'a> Reader<'a> {
    fn add(&mut self, syntax: Syntax<'a>, range: Range<usize>, visit: impl FnOnce(&mut Self)) {
        let (text, ty, scope) = (&self.outline.source[range.clone()], Type::default(), Vec::new());
        let parent = self.parent.replace(self.outline.entries.len());
        self.outline.entries.push(Entry { syntax, range, text, ty, parent, scope });
        visit(self);
        self.parent = parent;
    }

    fn add_gap(&mut self, at: usize) {
        let rest = self.outline.source[at..].split('\n').next().unwrap_or_default();
        let is_line_end = rest.trim().is_empty() || rest.trim().starts_with("//");
        let at = if is_line_end { at + rest.len() } else { at };
        self.add(Syntax::Gap, at..at, |_| {});
    }

    fn add_function(&mut self, signature: &'a syn::Signature, body: &'a syn::Block) {
        self.bodies.push((&signature.ident, words(body)));
        let range = self.outline.bytes(signature).start..self.outline.bytes(body).end;
        self.add(Syntax::Function(signature), range, |this| {
            this.visit_signature(signature);
            this.visit_block(body);
        });
    }

    fn add_variable(&mut self, name: &syn::Ident, is_mutable: bool, value: Option<&'a Expr>) {
        self.add(Syntax::Variable { is_mutable, value }, self.outline.bytes(name), |_| {});
    }

    fn add_pattern(&mut self, pattern: &'a Pat, value: Option<&'a Expr>) {
        match (pattern, value) {
            (Pat::Ident(name), _) if name.ident != "None" => {
                self.add_variable(&name.ident, name.mutability.is_some(), value);
                name.subpat.iter().for_each(|(_, pattern)| self.visit_pat(pattern));
            }
            (Pat::Tuple(names), Some(Expr::Tuple(values))) => {
                let pairs = names.elems.iter().zip(&values.elems);
                pairs.for_each(|(name, value)| self.add_pattern(name, Some(value)));
            }
            (Pat::Type(typed), _) => {
                self.add_pattern(&typed.pat, value);
                self.visit_type(&typed.ty);
            }
            (Pat::Range(range), _) => {
                let end = range.end.as_ref().map(|end| self.outline.bytes(end));
                for bytes in [self.outline.bytes(&range.limits)].into_iter().chain(end) {
                    self.add(Syntax::Fixed, bytes, |_| {});
                }
            }
            _ => visit::visit_pat(self, pattern),
        }
    }
}

impl<'a> Visit<'a> for Reader<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        // These may run a function, or be run, without a call from the solution.
        let is_of_a_trait = matches!(item, Item::Impl(block) if block.trait_.is_some());
        if is_of_a_trait || matches!(item, Item::Const(_) | Item::Static(_) | Item::Macro(_)) {
            self.outline.reached.extend(words(item));
        } else if let Item::Fn(function) = item {
            return self.add_function(&function.sig, &function.block);
        }
        self.add(Syntax::Fixed, self.outline.bytes(item), |this| {
            match item {
                Item::Const(constant) => this.add_variable(&constant.ident, false, None),
                Item::Static(it) => this.add_variable(&it.ident, true, Some(&it.expr)),
                _ => {}
            }
            visit::visit_item(this, item);
        });
    }

    fn visit_impl_item_fn(&mut self, function: &'a syn::ImplItemFn) {
        self.add_function(&function.sig, &function.block);
    }

    fn visit_block(&mut self, block: &'a syn::Block) {
        let range = block.brace_token.span.join().byte_range();
        self.add(Syntax::Block, range.clone(), |this| {
            this.add_gap(range.start + 1);
            for statement in &block.stmts {
                let range = this.outline.bytes(statement);
                let is_closed = this.outline.source[range.clone()].ends_with([';', '}']);
                let jumps =
                    |it: &Expr| matches!(it, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_));
                this.add(Syntax::Statement(statement), range.clone(), |it| {
                    it.visit_stmt(statement)
                });
                if is_closed && !matches!(statement, Stmt::Expr(it, _) if jumps(it)) {
                    this.add_gap(range.end);
                }
            }
        });
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        self.add_pattern(&local.pat, local.init.as_ref().map(|init| &*init.expr));
        local.init.iter().for_each(|init| self.visit_local_init(init));
    }

    fn visit_pat(&mut self, pattern: &'a Pat) {
        self.add_pattern(pattern, None);
    }

    fn visit_arm(&mut self, arm: &'a syn::Arm) {
        self.add(Syntax::Arm, self.outline.bytes(arm), |this| visit::visit_arm(this, arm));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let range = self.outline.bytes(expression);
        let is_vec = self.outline.source[range.clone()].starts_with("vec!");
        self.add(Syntax::Expression(expression), range, |this| match expression {
            Expr::Repeat(array) if !is_vec => {
                this.visit_expr(&array.expr);
                this.add(Syntax::Fixed, this.outline.bytes(&array.len), |_| {});
            }
            Expr::Array(table) if table.elems.len() > LONGEST_ARRAY => {}
            Expr::Const(_) => {}
            _ => visit::visit_expr(this, expression),
        });
    }

    fn visit_type(&mut self, name: &'a syn::Type) {
        self.add(Syntax::Fixed, self.outline.bytes(name), |this| match name {
            syn::Type::Array(array) => {
                this.visit_type(&array.elem);
                this.add(Syntax::Fixed, this.outline.bytes(&array.len), |_| {});
            }
            _ => visit::visit_type(this, name),
        });
    }

    fn visit_field_value(&mut self, field: &'a syn::FieldValue) {
        field.colon_token.iter().for_each(|_| self.visit_expr(&field.expr));
    }

    fn visit_fields_named(&mut self, fields: &'a syn::FieldsNamed) {
        self.outline.structs.push(fields);
        visit::visit_fields_named(self, fields);
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
