//! A solution as a flat list of nodes, and what can be asked of one.

use std::ops::{Deref, Range};

use syn::spanned::Spanned;
use syn::{Expr, Signature, Stmt};

use super::ty::Type;
use crate::explain::repair::edit::{SwitchSite, TextChange};
use crate::explain::repair::words;

#[derive(Default)]
pub struct NodeList<'a> {
    pub source: &'a str,
    /// Each comes before those that are in it.
    pub data: Vec<NodeData<'a>>,
    pub structs: Vec<&'a syn::FieldsNamed>,
    /// The names of the functions that may run.
    pub reached: Vec<syn::Ident>,
}

pub struct NodeData<'a> {
    pub syntax: Syntax<'a>,
    pub range: Range<usize>,
    pub text: &'a str,
    pub ty: Type,
    /// The place in the list of the node that this one is in.
    pub parent: Option<usize>,
    /// The places of the variables that can be named here, the latest first.
    pub scope: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Syntax<'a> {
    /// A function with its body.
    Function(&'a Signature),
    /// A type, a length, or an item such as a constant. rustc works these out.
    Fixed,
    Block,
    /// Where a statement could be added: after a `{` or a statement, and any comment beside that.
    Gap,
    Statement(&'a Stmt),
    /// An arm of a `match`.
    Arm,
    Expression(&'a Expr),
    /// A variable or a constant where it is declared, and the value that it starts with.
    Variable {
        is_mutable: bool,
        value: Option<&'a Expr>,
    },
}

/// One node's data, with the way to all the others.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub list: &'a NodeList<'a>,
    pub index: usize,
}

impl<'a> NodeList<'a> {
    pub fn nodes(&'a self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        (0..self.data.len()).map(|index| Node { list: self, index })
    }

    /// The nodes that start in this range.
    pub fn within(&'a self, range: Range<usize>) -> impl DoubleEndedIterator<Item = Node<'a>> {
        let before = |at| self.data.partition_point(|node| node.range.start < at);
        (before(range.start)..before(range.end)).map(|index| Node { list: self, index })
    }

    /// The parser saw a `vec![...]` as an array, so that starts a little earlier than it says.
    pub fn bytes(&self, syntax: &impl Spanned) -> Range<usize> {
        let Range { start, end } = syntax.span().byte_range();
        self.source[..start].strip_suffix("vec!").map_or(start, str::len)..end
    }

    pub fn text(&self, syntax: &impl Spanned) -> &'a str {
        &self.source[self.bytes(syntax)]
    }

    /// The code in this range, without the indent of its later lines.
    pub fn copy(&self, range: Range<usize>) -> String {
        self.source[range.clone()].replace(&format!("\n{}", self.indent(range.start)), "\n")
    }

    fn indent(&self, at: usize) -> &'a str {
        let line = &self.source[self.source[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}

impl<'a> Deref for Node<'a> {
    type Target = NodeData<'a>;

    fn deref(&self) -> &NodeData<'a> {
        &self.list.data[self.index]
    }
}

impl<'a> Node<'a> {
    pub fn expression(self) -> Option<&'a Expr> {
        if let Syntax::Expression(expression) = self.syntax { Some(expression) } else { None }
    }

    pub fn signature(self) -> Option<&'a Signature> {
        if let Syntax::Function(signature) = self.syntax { Some(signature) } else { None }
    }

    pub fn code(self) -> String {
        self.list.copy(self.range.clone())
    }

    /// The source before it and after it, without the spaces next to it.
    pub fn before(self) -> &'a str {
        self.list.source[..self.range.start].trim_end()
    }

    pub fn after(self) -> &'a str {
        self.list.source[self.range.end..].trim_start()
    }

    pub fn parent(self) -> Option<Node<'a>> {
        Some(Node { index: self.parent?, ..self })
    }

    /// The node, and those that it is in.
    pub fn outwards(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub fn holds(self, other: Node) -> bool {
        other.outwards().any(|outer| outer.index == self.index)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        self.list.within(self.range.clone()).filter(move |inner| inner.parent == Some(self.index))
    }

    /// The nodes before and after it in its parent. A gap lies between two statements.
    pub fn previous(self) -> Option<Node<'a>> {
        self.parent()?.children().rfind(|sibling| sibling.index < self.index)
    }

    pub fn next(self) -> Option<Node<'a>> {
        self.parent()?.children().find(|sibling| sibling.index > self.index)
    }

    pub fn function(self) -> Node<'a> {
        self.outwards().find(|outer| outer.signature().is_some()).unwrap_or(self)
    }

    /// The nodes of its function, without those of a function inside that.
    pub fn neighbours(self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        let own = self.function();
        self.list.within(own.range.clone()).filter(move |node| node.function().index == own.index)
    }

    /// The loops that a `break` here could leave, from the innermost out.
    pub fn loops(self) -> impl Iterator<Item = Node<'a>> {
        self.outwards().take_while(|outer| !outer.is_called()).filter(|outer| outer.is_loop())
    }

    /// How many blocks of its function it is in.
    pub fn depth(self) -> usize {
        let around = self.outwards().take_while(|outer| outer.signature().is_none());
        around.filter(|outer| matches!(outer.syntax, Syntax::Block)).count()
    }

    /// Those that can be named here, the latest first.
    pub fn variables(self) -> impl Iterator<Item = Node<'a>> {
        self.list.data[self.index].scope.iter().map(move |&index| Node { index, ..self })
    }

    pub fn find(self, name: &str) -> Option<Node<'a>> {
        self.variables().find(|variable| variable.text == name)
    }

    /// Whether code from another node has all its variables here, and a loop if it needs one.
    pub fn admits(self, code: &str, origin: Node) -> bool {
        words::of(code).all(|word| match origin.find(word) {
            Some(there) => self.find(word).is_some_and(|here| here.ty.is_like(&there.ty)),
            None => !matches!(word, "break" | "continue") || self.loops().next().is_some(),
        })
    }

    pub fn is_gap(self) -> bool {
        matches!(self.syntax, Syntax::Gap)
    }

    pub fn is_statement(self) -> bool {
        matches!(self.syntax, Syntax::Statement(_))
    }

    pub fn is_loop(self) -> bool {
        matches!(self.expression(), Some(Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)))
    }

    /// Whether it is a function or a closure, which a `return` inside it leaves.
    pub fn is_called(self) -> bool {
        matches!(self.syntax, Syntax::Function(_) | Syntax::Expression(Expr::Closure(_)))
    }

    /// Whether the problem's function may reach it.
    pub fn is_reached(self) -> bool {
        self.outwards()
            .filter_map(Node::signature)
            .all(|function| self.list.reached.contains(&function.ident))
    }

    /// Whether it is assigned to, borrowed, indexed or called, and so cannot move into a `match`.
    pub fn is_place(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_first = parent.range.start == self.range.start;
        match parent.expression() {
            Some(Expr::Paren(_)) => parent.is_place() && !self.text.contains(".."),
            Some(Expr::Reference(_)) => true,
            Some(Expr::Unary(_)) => parent.text.starts_with('*'),
            Some(Expr::If(_)) => self.before().ends_with("else"),
            Some(Expr::Binary(binary)) => {
                let operator = self.list.text(&binary.op);
                is_first && operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&operator)
            }
            Some(Expr::Assign(_) | Expr::Index(_) | Expr::Field(_)) => is_first,
            Some(Expr::Call(_) | Expr::MethodCall(_)) => is_first,
            _ => false,
        }
    }

    /// Whether it is worked out, and its value is used.
    pub fn is_value(self) -> bool {
        let is_effect =
            |node: Node| matches!(node.syntax, Syntax::Statement(Stmt::Expr(_, Some(_))));
        !self.is_place() && !self.parent().is_some_and(is_effect)
    }

    pub fn can_be_assigned(self) -> bool {
        let root = words::of(self.text).next().and_then(|name| self.find(name));
        let is_mutable =
            |node: Node| matches!(node.syntax, Syntax::Variable { is_mutable: true, .. });
        let is_lent = root.is_none_or(|root| root.ty.is_lent_mutably() || is_mutable(root));
        match self.expression() {
            Some(Expr::Path(_)) => root.is_some_and(is_mutable),
            Some(Expr::Index(_) | Expr::Field(_)) => is_lent,
            Some(Expr::Unary(_)) => is_lent && self.text.starts_with('*'),
            _ => false,
        }
    }

    /// Whether it is a statement, or a gap, that its block could do without and keep its type.
    pub fn is_optional(self) -> bool {
        match self.syntax {
            Syntax::Statement(Stmt::Expr(..)) | Syntax::Gap => {
                let is_last = self.next().is_none_or(|next| next.is_gap() && next.next().is_none());
                !is_last || self.parent().is_some_and(Node::is_unit)
            }
            _ => false,
        }
    }

    /// Whether what gives the value of a block has the type `()`.
    fn is_unit(self) -> bool {
        match self.syntax {
            Syntax::Function(signature) => signature.output == syn::ReturnType::Default,
            Syntax::Statement(Stmt::Expr(_, semicolon)) => {
                semicolon.is_some() || self.is_optional()
            }
            Syntax::Block if self.last_gap().is_some_and(|gap| gap.before().ends_with(';')) => true,
            Syntax::Expression(Expr::If(branch)) if branch.else_branch.is_none() => true,
            Syntax::Expression(Expr::If(_) | Expr::Match(_) | Expr::Block(_) | Expr::Unsafe(_))
            | Syntax::Block
            | Syntax::Arm => self.parent().is_some_and(Node::is_unit),
            _ => self.is_loop(),
        }
    }

    fn last_gap(self) -> Option<Node<'a>> {
        self.children().next_back().filter(|last| last.is_gap())
    }

    /// The smallest code around it that a switch can stand in for. There is none at compile time.
    pub fn site(self) -> Option<SwitchSite> {
        let is_fixed = |node: Node| matches!(node.syntax, Syntax::Fixed);
        let runner = self.outwards().find(|&outer| outer.is_called() || is_fixed(outer))?;
        if is_fixed(runner)
            || runner.signature().is_some_and(|function| function.constness.is_some())
        {
            return None;
        }
        let can_move = |node: &Node| match node.expression() {
            Some(Expr::Reference(_) | Expr::Let(_) | Expr::Closure(_)) => false,
            Some(Expr::Binary(_)) if node.text.contains("let ") => false,
            _ => !node.is_place() && !node.text.starts_with('"'),
        };
        let expressions = || self.outwards().take_while(|outer| outer.expression().is_some());
        let site = expressions().find(can_move).or(expressions().last()).unwrap_or(self);
        // An `if` needs no semicolon, but a switch in its place does.
        let statement = site.parent().filter(|parent| parent.range == site.range);
        let site = statement.filter(|statement| statement.is_optional()).unwrap_or(site);
        let Range { start, end } = site.range;
        Some(SwitchSite { start, end, is_statement: site.expression().is_none() })
    }

    /// The change that puts this code in its place. In a gap, that is on a line of its own.
    pub fn becomes(self, code: &str) -> TextChange {
        let model = if self.is_gap() { self.previous().or(self.next()) } else { None };
        let line = format!("\n{}", self.list.indent(model.unwrap_or(self).range.start));
        let lead = match self.list.source[self.range.end..].starts_with('\n') {
            _ if !self.is_gap() => "",
            true => &line,
            false => " ",
        };
        TextChange::new(
            self.range.clone(),
            lead.to_owned() + &code.replace('\n', &line),
            self.site(),
        )
    }
}
