//! A solution as a flat list of nodes, each of which knows the node around it.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Ident, Item, Pat, Signature, Stmt};

use super::ty::Type;
use crate::explain::repair::edit::{Change, Site};
use crate::paste::edit::bytes;
use crate::paste::syntax;

/// An array of more elements is data, and is not edited.
const LONGEST_ARRAY: usize = 81;

pub enum Syntax<'a> {
    Function(&'a Signature, &'a syn::Block),
    /// A type, a length, or an item such as a constant. rustc works these out.
    Fixed,
    Block,
    /// Where a statement could be added: after a `{` or a statement, and any comment beside that.
    Gap {
        is_first: bool,
        is_last: bool,
    },
    Statement(&'a Stmt),
    Arm,
    Expression(&'a Expr),
    /// The name in a pattern, a constant or a static, with the value that it starts with.
    Variable {
        is_mutable: bool,
        value: Option<&'a Expr>,
    },
}

pub struct Node<'a> {
    pub syntax: Syntax<'a>,
    pub range: Range<usize>,
    pub text: &'a str,
    pub ty: Type,
    /// The variables that can be named here, the latest first, as places in the list of nodes.
    pub scope: Vec<usize>,
    parent: Option<usize>,
}

#[derive(Default)]
pub struct Outline<'a> {
    pub source: &'a str,
    /// Each comes before those that are in it.
    pub nodes: Vec<Node<'a>>,
    /// The fields of each struct.
    pub structs: Vec<&'a syn::FieldsNamed>,
    /// The names of the functions that may run. A trait's do so without being named.
    reached: Vec<Ident>,
    parent: Option<usize>,
}

impl<'a> Node<'a> {
    pub fn expression(&self) -> Option<&'a Expr> {
        if let Syntax::Expression(expression) = self.syntax { Some(expression) } else { None }
    }

    pub fn holds(&self, other: &Node) -> bool {
        self.range.start <= other.range.start && other.range.end <= self.range.end
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.expression(), Some(Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)))
    }

    /// Whether a `return` inside it leaves it.
    pub fn is_called(&self) -> bool {
        matches!(self.syntax, Syntax::Function(..) | Syntax::Expression(Expr::Closure(_)))
    }
}

impl<'a> Outline<'a> {
    /// `entry` is the name of the problem's function.
    pub fn of(source: &'a str, file: &'a syn::File, entry: &str) -> Outline<'a> {
        let reached = vec![Ident::new(entry, proc_macro2::Span::call_site())];
        let mut outline = Outline { source, reached, ..Outline::default() };
        outline.visit_file(file);
        let mut waiting = Vec::from_iter(outline.functions());
        while let Some(at) = waiting.iter().position(|(it, _)| outline.reached.contains(&it.ident))
        {
            outline.reached.extend(syntax::words(waiting.remove(at).1));
        }
        outline
    }

    pub fn functions(&self) -> impl Iterator<Item = (&'a Signature, &'a syn::Block)> + use<'a> {
        let function = |node: &Node<'a>| match node.syntax {
            Syntax::Function(signature, body) => Some((signature, body)),
            _ => None,
        };
        Vec::from_iter(self.nodes.iter().filter_map(function)).into_iter()
    }

    pub fn is_reached(&self, signature: &Signature) -> bool {
        self.reached.contains(&signature.ident)
    }

    /// The nodes that the problem's function may reach.
    pub fn live(&self) -> impl Iterator<Item = &Node<'a>> {
        let is_dead =
            |it: &Node| matches!(it.syntax, Syntax::Function(f, _) if !self.is_reached(f));
        self.nodes.iter().filter(move |node| !self.outwards(node).any(is_dead))
    }

    pub fn text(&self, syntax: &impl syn::spanned::Spanned) -> &'a str {
        &self.source[self.bytes(syntax)]
    }

    /// The parser saw a `vec![...]` as an array.
    fn bytes(&self, syntax: &impl syn::spanned::Spanned) -> Range<usize> {
        let Range { start, end } = bytes(syntax);
        self.source[..start].strip_suffix("vec!").map_or(start, str::len)..end
    }

    pub fn parent(&self, node: &Node) -> Option<&Node<'a>> {
        Some(&self.nodes[node.parent?])
    }

    /// The node, and those that it is in.
    pub fn outwards<'n>(&'n self, node: &'n Node<'a>) -> impl Iterator<Item = &'n Node<'a>> {
        std::iter::successors(Some(node), |node| self.parent(node))
    }

    /// The nodes that start in this range.
    pub fn within(&self, range: Range<usize>) -> &[Node<'a>] {
        let before = |at| self.nodes.partition_point(|node| node.range.start < at);
        &self.nodes[before(range.start)..before(range.end)]
    }

    pub fn children<'n>(&'n self, node: &'n Node) -> impl Iterator<Item = &'n Node<'a>> {
        let is_child = |it: &&Node| self.parent(it).is_some_and(|it| std::ptr::addr_eq(it, node));
        self.within(node.range.clone()).iter().filter(is_child)
    }

    pub fn function<'n>(&'n self, node: &'n Node<'a>) -> &'n Node<'a> {
        self.outwards(node).find(|it| matches!(it.syntax, Syntax::Function(..))).unwrap_or(node)
    }

    /// Whether it is assigned to, borrowed, indexed or called, and so cannot be moved into a `match`.
    pub fn is_place(&self, node: &Node) -> bool {
        let Some(parent) = self.parent(node) else { return false };
        let is_first = parent.range.start == node.range.start;
        match parent.expression() {
            Some(Expr::Paren(_)) => self.is_place(parent) && !node.text.contains(".."),
            Some(Expr::Reference(_)) => true,
            Some(Expr::Unary(_)) => parent.text.starts_with('*'),
            Some(Expr::If(_)) => self.source[..node.range.start].trim_end().ends_with("else"),
            Some(Expr::Binary(binary)) => {
                let operator = self.text(&binary.op);
                is_first && operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&operator)
            }
            Some(Expr::Assign(_) | Expr::Index(_) | Expr::Field(_)) => is_first,
            Some(Expr::Call(_) | Expr::MethodCall(_)) => is_first,
            _ => false,
        }
    }

    /// Whether it is worked out, and its value is used.
    pub fn is_value(&self, node: &Node) -> bool {
        let is_effect = |it: &Node| matches!(it.syntax, Syntax::Statement(Stmt::Expr(_, Some(_))));
        !self.is_place(node) && !self.parent(node).is_some_and(is_effect)
    }

    pub fn is_callee(&self, node: &Node) -> bool {
        let is_call = |it: &Node| matches!(it.expression(), Some(Expr::Call(_)));
        self.parent(node).is_some_and(is_call) && self.is_place(node)
    }

    /// Whether a block, or the last statement of one, has the type `()`.
    pub fn is_unit(&self, node: &Node<'a>) -> bool {
        self.outwards(node).find_map(|it| match it.syntax {
            Syntax::Function(signature, _) => Some(signature.output == syn::ReturnType::Default),
            Syntax::Statement(Stmt::Expr(_, semicolon)) => {
                let is_last = self.source[it.range.end..].trim_start().starts_with('}');
                (semicolon.is_some() || !is_last).then_some(true)
            }
            Syntax::Expression(Expr::If(branch)) => branch.else_branch.is_none().then_some(true),
            Syntax::Expression(Expr::Match(_) | Expr::Block(_) | Expr::Unsafe(_)) => None,
            Syntax::Block | Syntax::Arm | Syntax::Gap { .. } => None,
            _ => Some(it.is_loop()),
        }) == Some(true)
    }

    /// The smallest code around the node that a switch can stand in for.
    pub fn site(&self, node: &Node<'a>) -> Option<Site> {
        let runner =
            self.outwards(node).find(|it| it.is_called() || matches!(it.syntax, Syntax::Fixed));
        match runner?.syntax {
            Syntax::Fixed | Syntax::Function(Signature { constness: Some(_), .. }, _) => {
                return None;
            }
            _ => {}
        }
        let is_value = |it: &&Node| match it.expression() {
            Some(Expr::Reference(_) | Expr::Let(_) | Expr::Closure(_)) => false,
            Some(Expr::Binary(_)) if it.text.contains("let ") => false,
            _ => !self.is_place(it) && !it.text.starts_with('"'),
        };
        let expressions = || self.outwards(node).take_while(|it| it.expression().is_some());
        let site = expressions().find(is_value).or(expressions().last()).unwrap_or(node);
        let Range { start, end } = site.range;
        Some(Site { start, end, is_statement: site.expression().is_none() })
    }

    /// The change that puts this code in the node's place, or on a line of its own in a gap.
    pub fn change(&self, node: &Node<'a>, code: &str) -> Change {
        let mut text = code.replace('\n', &format!("\n{}", self.indent(node.range.start)));
        if let Syntax::Gap { is_first, .. } = node.syntax {
            let rest = &self.source[node.range.start..];
            let indent = match is_first {
                true => self.indent(self.source.len() - rest.trim_start().len()),
                false => self.indent(node.range.start),
            };
            let lead = if rest.starts_with('\n') { format!("\n{indent}") } else { " ".into() };
            text = lead + &code.replace('\n', &format!("\n{indent}"));
        }
        Change::new(node.range.clone(), text, self.site(node))
    }

    /// The code in this range, without the indent of its later lines.
    pub fn copy(&self, range: Range<usize>) -> String {
        self.source[range.clone()].replace(&format!("\n{}", self.indent(range.start)), "\n")
    }

    fn indent(&self, at: usize) -> &'a str {
        let line = &self.source[self.source[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn add(&mut self, syntax: Syntax<'a>, range: Range<usize>, visit: impl FnOnce(&mut Self)) {
        let (parent, text) = (self.parent.replace(self.nodes.len()), &self.source[range.clone()]);
        self.nodes.push(Node {
            syntax,
            range,
            text,
            ty: Type::default(),
            scope: Vec::new(),
            parent,
        });
        visit(self);
        self.parent = parent;
    }

    fn add_gap(&mut self, at: usize, is_first: bool, is_last: bool) {
        let rest = self.source[at..].split('\n').next().unwrap_or_default();
        let is_line_end = rest.trim().is_empty() || rest.trim().starts_with("//");
        let at = if is_line_end { at + rest.len() } else { at };
        self.add(Syntax::Gap { is_first, is_last }, at..at, |_| {});
    }

    fn add_function(&mut self, signature: &'a Signature, body: &'a syn::Block) {
        self.add(
            Syntax::Function(signature, body),
            bytes(signature).start..bytes(body).end,
            |this| {
                this.visit_signature(signature);
                this.visit_block(body);
            },
        );
    }

    fn add_variables(&mut self, pattern: &'a Pat, value: Option<&'a Expr>) {
        match (pattern, value) {
            (Pat::Ident(name), _) if name.ident != "None" => {
                let is_mutable = name.mutability.is_some();
                self.add(Syntax::Variable { is_mutable, value }, bytes(&name.ident), |_| {});
            }
            (Pat::Tuple(names), Some(Expr::Tuple(values))) => {
                let pairs = names.elems.iter().zip(&values.elems);
                pairs.for_each(|(name, value)| self.add_variables(name, Some(value)));
            }
            (Pat::Type(typed), _) => {
                self.add_variables(&typed.pat, value);
                self.visit_type(&typed.ty);
            }
            (Pat::Range(_), _) => {}
            _ => visit::visit_pat(self, pattern),
        }
    }
}

impl<'a> Visit<'a> for Outline<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        let (name, value) = match item {
            Item::Fn(function) => return self.add_function(&function.sig, &function.block),
            Item::Const(constant) => (Some(&constant.ident), None),
            Item::Static(variable) => (Some(&variable.ident), Some(&*variable.expr)),
            _ => (None, None),
        };
        let is_of_a_trait = matches!(item, Item::Impl(block) if block.trait_.is_some());
        if is_of_a_trait || name.is_some() || matches!(item, Item::Macro(_)) {
            self.reached.extend(syntax::words(item));
        }
        self.add(Syntax::Fixed, bytes(item), |this| {
            let variable = Syntax::Variable { is_mutable: value.is_some(), value };
            name.map(|name| this.add(variable, bytes(name), |_| {}));
            visit::visit_item(this, item);
        });
    }

    fn visit_impl_item_fn(&mut self, function: &'a syn::ImplItemFn) {
        self.add_function(&function.sig, &function.block);
    }

    fn visit_block(&mut self, block: &'a syn::Block) {
        let range = block.brace_token.span.join().byte_range();
        self.add(Syntax::Block, range.clone(), |this| {
            this.add_gap(range.start + 1, true, block.stmts.is_empty());
            for (index, statement) in block.stmts.iter().enumerate() {
                let (range, is_last) = (this.bytes(statement), index + 1 == block.stmts.len());
                this.add(Syntax::Statement(statement), range.clone(), |it| {
                    it.visit_stmt(statement)
                });
                let is_unit = this.parent.is_some_and(|block| this.is_unit(&this.nodes[block]));
                let has_gap = match statement {
                    Stmt::Expr(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), _) => false,
                    Stmt::Expr(_, None) if is_last => {
                        is_unit && this.source[range.clone()].ends_with('}')
                    }
                    _ => true,
                };
                if has_gap {
                    this.add_gap(range.end, false, is_last);
                }
            }
        });
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        self.add_variables(&local.pat, local.init.as_ref().map(|init| &*init.expr));
        local.init.iter().for_each(|init| self.visit_local_init(init));
    }

    fn visit_pat(&mut self, pattern: &'a Pat) {
        self.add_variables(pattern, None);
    }

    fn visit_arm(&mut self, arm: &'a syn::Arm) {
        self.add(Syntax::Arm, bytes(arm), |this| visit::visit_arm(this, arm));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let range = self.bytes(expression);
        self.add(Syntax::Expression(expression), range.clone(), |this| match expression {
            Expr::Repeat(array) if !this.source[range.clone()].starts_with("vec!") => {
                this.visit_expr(&array.expr);
                this.add(Syntax::Fixed, bytes(&array.len), |this| this.visit_expr(&array.len));
            }
            Expr::Array(table) if table.elems.len() > LONGEST_ARRAY => {}
            Expr::Const(_) => {}
            _ => visit::visit_expr(this, expression),
        });
    }

    fn visit_field_value(&mut self, field: &'a syn::FieldValue) {
        field.colon_token.iter().for_each(|_| self.visit_expr(&field.expr));
    }

    fn visit_fields_named(&mut self, fields: &'a syn::FieldsNamed) {
        self.structs.push(fields);
        visit::visit_fields_named(self, fields);
    }

    fn visit_type(&mut self, name: &'a syn::Type) {
        self.add(Syntax::Fixed, bytes(name), |this| visit::visit_type(this, name));
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}
