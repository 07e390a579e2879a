//! Walks a syntax tree, and lists its nodes.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, Stmt};

use super::node::{Node, NodeData, NodeList, Syntax};
use super::ty::Type;
use crate::paste::syntax::words;

/// An array of more elements is data, and is not edited.
const LONGEST_ARRAY: usize = 81;

#[derive(Default)]
struct NodeReader<'a> {
    list: NodeList<'a>,
    parent: Option<usize>,
    /// Each function's name, and the words in its body.
    bodies: Vec<(&'a syn::Ident, Vec<syn::Ident>)>,
}

/// `entry_point` is the name of the problem's function. The nodes have no types yet.
pub fn read<'a>(source: &'a str, file: &'a syn::File, entry_point: &str) -> NodeList<'a> {
    let mut reader = NodeReader::default();
    reader.list.source = source;
    reader.visit_file(file);
    let NodeReader { mut list, mut bodies, .. } = reader;

    list.reached.push(syn::Ident::new(entry_point, proc_macro2::Span::call_site()));
    while let Some(at) = bodies.iter().position(|(name, _)| list.reached.contains(name)) {
        list.reached.extend(bodies.swap_remove(at).1);
    }
    add_scopes(&mut list);
    list
}

/// Gives each node the variables that it can name. A later one hides an earlier one of its name.
fn add_scopes(list: &mut NodeList) {
    let variables =
        list.nodes().rev().filter(|node| matches!(node.syntax, Syntax::Variable { .. }));
    let extents = Vec::from_iter(variables.map(|variable| (variable.index, extent(variable))));
    for node in 0..list.data.len() {
        let (start, mut names) = (list.data[node].range.start, HashSet::new());
        let visible = extents.iter().filter(|(variable, extent)| {
            extent.contains(&start) && names.insert(list.data[*variable].text)
        });
        list.data[node].scope = visible.map(|(variable, _)| *variable).collect();
    }
}

/// Where a variable can be named.
fn extent(variable: Node) -> Range<usize> {
    let owner = variable.parent().unwrap_or(variable);
    let ends_it = |outer: &Node| {
        matches!(outer.syntax, Syntax::Block | Syntax::Expression(Expr::If(_) | Expr::While(_)))
    };
    let end = owner.outwards().find(ends_it).map_or(usize::MAX, |outer| outer.range.end);
    match owner.syntax {
        Syntax::Statement(_) | Syntax::Expression(Expr::Let(_)) => owner.range.end..end,
        Syntax::Expression(Expr::ForLoop(repeat)) => owner.list.bytes(&repeat.body),
        Syntax::Fixed => 0..end,
        _ => owner.range.clone(),
    }
}

impl<'a> NodeReader<'a> {
    fn add(&mut self, syntax: Syntax<'a>, range: Range<usize>, visit: impl FnOnce(&mut Self)) {
        let (text, ty, scope) = (&self.list.source[range.clone()], Type::default(), Vec::new());
        let parent = self.parent.replace(self.list.data.len());
        self.list.data.push(NodeData { syntax, range, text, ty, parent, scope });
        visit(self);
        self.parent = parent;
    }

    fn add_gap(&mut self, at: usize) {
        let rest = self.list.source[at..].split('\n').next().unwrap_or_default();
        let is_line_end = rest.trim().is_empty() || rest.trim().starts_with("//");
        let at = if is_line_end { at + rest.len() } else { at };
        self.add(Syntax::Gap, at..at, |_| {});
    }

    fn add_function(&mut self, signature: &'a syn::Signature, body: &'a syn::Block) {
        self.bodies.push((&signature.ident, words(body)));
        let range = self.list.bytes(signature).start..self.list.bytes(body).end;
        self.add(Syntax::Function(signature), range, |this| {
            this.visit_signature(signature);
            this.visit_block(body);
        });
    }

    fn add_variable(&mut self, name: &syn::Ident, is_mutable: bool, value: Option<&'a Expr>) {
        self.add(Syntax::Variable { is_mutable, value }, self.list.bytes(name), |_| {});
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
                let end = range.end.as_ref().map(|end| self.list.bytes(end));
                for bytes in [self.list.bytes(&range.limits)].into_iter().chain(end) {
                    self.add(Syntax::Fixed, bytes, |_| {});
                }
            }
            _ => visit::visit_pat(self, pattern),
        }
    }
}

impl<'a> Visit<'a> for NodeReader<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        // These may run a function, or be run, without a call from the solution.
        let is_of_a_trait = matches!(item, Item::Impl(block) if block.trait_.is_some());
        if is_of_a_trait || matches!(item, Item::Const(_) | Item::Static(_) | Item::Macro(_)) {
            self.list.reached.extend(words(item));
        } else if let Item::Fn(function) = item {
            return self.add_function(&function.sig, &function.block);
        }
        self.add(Syntax::Fixed, self.list.bytes(item), |this| {
            match item {
                Item::Const(constant) => this.add_variable(&constant.ident, false, None),
                Item::Static(global) => this.add_variable(&global.ident, true, Some(&global.expr)),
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
                let range = this.list.bytes(statement);
                let is_closed = this.list.source[range.clone()].ends_with([';', '}']);
                let jumps = matches!(
                    statement,
                    Stmt::Expr(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), _)
                );
                this.add(Syntax::Statement(statement), range.clone(), |this| {
                    this.visit_stmt(statement)
                });
                if is_closed && !jumps {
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
        self.add(Syntax::Arm, self.list.bytes(arm), |this| visit::visit_arm(this, arm));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let range = self.list.bytes(expression);
        let is_vec = self.list.source[range.clone()].starts_with("vec!");
        self.add(Syntax::Expression(expression), range, |this| match expression {
            Expr::Repeat(array) if !is_vec => {
                this.visit_expr(&array.expr);
                this.add(Syntax::Fixed, this.list.bytes(&array.len), |_| {});
            }
            Expr::Array(table) if table.elems.len() > LONGEST_ARRAY => {}
            Expr::Const(_) => {}
            _ => visit::visit_expr(this, expression),
        });
    }

    fn visit_type(&mut self, name: &'a syn::Type) {
        self.add(Syntax::Fixed, self.list.bytes(name), |this| match name {
            syn::Type::Array(array) => {
                this.visit_type(&array.elem);
                this.add(Syntax::Fixed, this.list.bytes(&array.len), |_| {});
            }
            _ => visit::visit_type(this, name),
        });
    }

    fn visit_field_value(&mut self, field: &'a syn::FieldValue) {
        field.colon_token.iter().for_each(|_| self.visit_expr(&field.expr));
    }

    fn visit_fields_named(&mut self, fields: &'a syn::FieldsNamed) {
        self.list.structs.push(fields);
        visit::visit_fields_named(self, fields);
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
