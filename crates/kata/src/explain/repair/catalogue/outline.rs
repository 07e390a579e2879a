//! The expressions and statements of a solution, and the gaps between its statements.

use std::ops::Range;
use std::rc::Rc;

use syn::{Expr, Signature};

use super::precedence::Precedence;
use super::scope::{Scope, Variable};
use super::types::{Type, Types};
use crate::explain::repair::edit::{Change, Site};
use crate::explain::repair::words;
use crate::paste::edit::bytes;

/// Code of more bytes, apart from its indents, is never copied.
const LONGEST_COPY: usize = 400;

/// Each list holds only code that the problem's function may reach.
#[derive(Default)]
pub struct Outline<'a> {
    pub source: &'a str,
    pub spots: Vec<Spot>,
    pub statements: Vec<Statement>,
    pub gaps: Vec<Gap>,
    /// Where a type is named, or a number may have one as its suffix.
    pub type_names: Vec<Range<usize>>,
    /// The lengths of arrays, other than arrays of arrays.
    pub lengths: Vec<Range<usize>>,
    pub types: Types,
    /// All of the source's functions and structs, reached or not.
    pub functions: Vec<Function>,
    pub structs: Vec<syn::FieldsNamed>,
}

impl<'a> Outline<'a> {
    pub fn text(&self, node: &impl syn::spanned::Spanned) -> &'a str {
        &self.source[bytes(node)]
    }

    pub fn at(&self, range: &Range<usize>) -> &'a str {
        &self.source[range.clone()]
    }

    /// The source's own function that this expression calls.
    pub fn called(&self, expression: &Expr) -> Option<&Function> {
        let name = match expression {
            Expr::Call(call) => words::of(self.text(&call.func)).last()?,
            Expr::MethodCall(call) => self.text(&call.method),
            _ => return None,
        };
        let is_method = matches!(expression, Expr::MethodCall(_));
        self.functions.iter().find(|it| it.name == name && is_method == (it.prefix == "self."))
    }

    /// The fields of the same struct and type as this one, or the other half of a pair.
    pub fn fields_like(&self, name: &str) -> Vec<&'a str> {
        let mut alike = if name.parse::<u8>().is_ok() { vec!["0", "1"] } else { Vec::new() };
        for fields in self.structs.iter().map(|it| &it.named) {
            let own = fields.iter().find(|field| self.text(&field.ident) == name);
            let others = fields.iter().filter(|field| own.is_some_and(|own| own.ty == field.ty));
            alike.extend(others.map(|field| self.text(&field.ident)));
        }
        alike
    }

    /// The calls in the function around this byte that may lead back to it: those to the function
    /// itself, to one that names it, or to a closure in a constant.
    pub fn recursions(&self, at: usize) -> Vec<&Spot> {
        let Some(own) = self.functions.iter().rfind(|it| it.body.contains(&at)) else {
            return Vec::new();
        };
        let is_a_constant =
            |name: &str| name.len() > 1 && name.chars().all(|c| c.is_uppercase() || c == '_');
        let leads_back = |spot: &&Spot| {
            let is_to_a_closure =
                self.at(&spot.range).split_once('(').is_some_and(|(name, _)| is_a_constant(name));
            self.called(&spot.expression)
                .map_or(is_to_a_closure, |it| it.names.contains(&own.signature.ident))
        };
        let spots = self.spots.iter().filter(|spot| own.body.contains(&spot.range.start));
        spots.filter(leads_back).collect()
    }

    /// Calls to the functions that nothing calls, where the scope has their parameters' names.
    pub fn missing_calls(&self, scope: &Scope) -> Vec<(&Function, String)> {
        let argument = |parameter: &syn::PatType| {
            let Variable { name, ty, .. } =
                scope.find(words::of(self.text(&parameter.pat)).last()?)?;
            let is_asked = |borrow: &&str| self.text(&parameter.ty).starts_with(borrow);
            let borrow = ["&mut ", "&"].into_iter().find(is_asked).filter(|_| *ty == ty.referent());
            Some(format!("{}{name}", borrow.unwrap_or_default()))
        };
        let unused = self.functions.iter().filter(|it| !it.is_reached && !it.may_be_a_rival());
        let calls = unused.filter_map(|function| {
            let arguments = function.parameters().map(argument).collect::<Option<Vec<_>>>()?;
            let Function { prefix, name, .. } = function;
            Some((function, format!("{prefix}{name}({})", arguments.join(", "))))
        });
        calls.collect()
    }

    /// Simple statements in a row, such as the four that place a digit, and the bytes that they span.
    pub fn rows(&self) -> impl Iterator<Item = (&[Statement], Range<usize>)> {
        let is_simple = |it: &Statement| it.is_optional && !self.at(&it.range).contains('{');
        let rows = self.statements.chunk_by(move |a, b| {
            is_simple(a)
                && is_simple(b)
                && !self.source[a.range.end..b.range.start].contains(['{', '}'])
        });
        rows.filter(|row| row.len() > 1)
            .map(|row| (row, row[0].range.start..row[row.len() - 1].range.end))
    }

    /// The code without its indent, and with a semicolon. `None` if it is too long to copy.
    pub fn copy(&self, range: &Range<usize>) -> Option<String> {
        let code = self.at(range).replace(&format!("\n{}", self.indent(range.start)), "\n");
        let size: usize = code.lines().map(|line| line.trim().len()).sum();
        (size <= LONGEST_COPY).then(|| if code.ends_with([';', '}']) { code } else { code + ";" })
    }

    /// The gaps in a statement's function where this code of it makes sense.
    pub fn gaps_for(&self, statement: &Statement, code: &str) -> impl Iterator<Item = &Gap> {
        let needs_a_loop = words::mentions(code, "break") || words::mentions(code, "continue");
        self.gaps.iter().filter(move |Gap { scope, .. }| {
            (&scope.function, scope.returns) == (&statement.scope.function, statement.scope.returns)
                && (scope.innermost_loop.is_some() || !needs_a_loop)
                && scope.admits(code, &statement.scope)
        })
    }

    /// The statement before a gap, in its block.
    pub fn before(&self, gap: &Gap) -> Option<&Statement> {
        let is_before = |it: &&Statement| (gap.block.start..=gap.at).contains(&it.range.end);
        self.statements.iter().filter(is_before).max_by_key(|it| it.range.end)
    }

    pub fn line_after(&self, gap: &Gap) -> &'a str {
        self.source[gap.at..].trim_start().lines().next().unwrap_or_default()
    }

    pub fn type_of(&self, node: &impl syn::spanned::Spanned) -> Type {
        self.types.get(&bytes(node)).cloned().unwrap_or_default()
    }

    /// The spaces at the start of the line that holds this byte.
    pub fn indent(&self, at: usize) -> &'a str {
        let line = &self.source[self.source[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}

pub struct Function {
    pub name: String,
    pub signature: Signature,
    pub body: Range<usize>,
    /// The names in its body, where a comment does not count.
    pub names: Vec<syn::Ident>,
    /// What a call puts before its name: `self.`, `Self::` or nothing.
    pub prefix: &'static str,
    pub is_reached: bool,
}

impl Function {
    /// Whether the same arguments would suit both.
    pub fn is_like(&self, other: &Function) -> bool {
        self.prefix == other.prefix
            && self.signature.output == other.signature.output
            && self.parameters().map(|it| &it.ty).eq(other.parameters().map(|it| &it.ty))
    }

    /// Whether it may be `main`, or a second solution. Calling that would mend nothing.
    pub fn may_be_a_rival(&self) -> bool {
        let only_looks = |it: &syn::PatType| matches!(&*it.ty, syn::Type::Reference(it) if it.mutability.is_none());
        let is_helper = self.signature.inputs.len() > 1
            || self.prefix == "self."
            || self.parameters().any(only_looks);
        !self.is_reached && !is_helper
    }

    /// All but `self`.
    pub fn parameters(&self) -> impl Iterator<Item = &syn::PatType> {
        self.signature.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(parameter) => Some(parameter),
            syn::FnArg::Receiver(_) => None,
        })
    }
}

/// What an expression is to the one around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Value,
    /// A statement, whose value is not used.
    Effect,
    Index,
    /// What is indexed further.
    Table,
    /// What is assigned to, borrowed or called. It cannot be moved into a `match` by itself.
    Place,
}

/// An expression where it stands.
#[derive(Clone)]
pub struct Spot {
    pub expression: Expr,
    pub range: Range<usize>,
    pub ty: Type,
    pub role: Role,
    /// An operator of a lower precedence needs brackets here.
    pub precedence: Precedence,
    /// The smallest site that holds it.
    pub site: Option<Site>,
    /// The site of the whole run of operators that it is in, which another operator may regroup.
    pub run: Option<Site>,
    /// The expressions around it in its statement, from the inside out.
    pub parents: Vec<Range<usize>>,
    pub scope: Rc<Scope>,
}

impl Spot {
    /// Whether it is worked out at run time, and has a type that an edit may need to know.
    pub fn is_value(&self) -> bool {
        use Expr::{Binary, Call, Cast, Field, Index, Lit, MethodCall, Paren, Path, Unary};
        let is_plain = matches!(self.expression, Path(_) | Lit(_) | Index(_) | Field(_) | Paren(_));
        let is_worked_out =
            matches!(self.expression, Unary(_) | Binary(_) | Cast(_) | Call(_) | MethodCall(_));
        let is_text = matches!(&self.expression, Lit(it) if matches!(it.lit, syn::Lit::Str(_)));
        self.site.is_some() && (is_plain || is_worked_out) && !is_text
    }

    pub fn is_condition(&self) -> bool {
        let is_bare = matches!(self.expression, Expr::Lit(_) | Expr::Paren(_));
        self.ty.is("bool") && self.role == Role::Value && !is_bare
    }

    /// Whether it is a `bool` that can change and is in no table, such as `self.solved`.
    pub fn is_flag(&self, text: &str) -> bool {
        let can_change = matches!(self.expression, Expr::Field(_))
            || text.starts_with('*')
            || self.scope.find(text).is_some_and(|it| it.is_mutable);
        self.ty.is("bool") && can_change && !text.contains(['[', ' '])
    }

    pub fn becomes(&self, text: impl Into<String>) -> Change {
        Change::new(self.range.clone(), text, self.site)
    }
}

pub struct Statement {
    pub syntax: syn::Stmt,
    pub range: Range<usize>,
    /// Whether its block has the same type without it.
    pub is_optional: bool,
    pub scope: Rc<Scope>,
}

/// Where a statement could be added.
pub struct Gap {
    /// The end of the statement or the brace before it, or of a comment after that.
    pub at: usize,
    pub block: Range<usize>,
    /// What separates a new statement from the code before it.
    pub lead: String,
    pub is_first: bool,
    pub is_last: bool,
    pub scope: Rc<Scope>,
}

impl Gap {
    pub fn takes(&self, statement: &str) -> Change {
        let lead = if self.lead.starts_with('\n') { &self.lead } else { "\n" };
        let text = format!("{}{}", self.lead, statement.replace('\n', lead));
        Change::new(self.at..self.at, text, Some(Site::statement(&(self.at..self.at))))
    }
}
