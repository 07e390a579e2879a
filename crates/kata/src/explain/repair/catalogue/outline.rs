//! The expressions and statements of a solution, and the gaps between its statements.

use std::ops::Range;
use std::rc::Rc;

use syn::{BinOp, Expr, Signature};

use super::scope::Scope;
use super::types::{Type, Types};
use crate::explain::repair::edit::{Change, Site};
use crate::paste::edit::bytes;

/// How tightly `as` binds, on the scale of [`precedence`]. Only a call, an index or a `!` is tighter.
pub const CAST: u8 = 10;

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
    /// All of the source's functions, with the fields of its structs.
    pub functions: Vec<Function>,
    pub fields: Vec<String>,
}

impl<'a> Outline<'a> {
    pub fn text(&self, node: &impl syn::spanned::Spanned) -> &'a str {
        &self.source[bytes(node)]
    }

    pub fn at(&self, range: &Range<usize>) -> &'a str {
        &self.source[range.clone()]
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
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
    pub precedence: u8,
    /// The smallest site that holds it.
    pub site: Option<Site>,
    /// The site of the whole run of operators that it is in, which another operator may regroup.
    pub run: Option<Site>,
    /// The expressions around it in its statement, from the inside out.
    pub parents: Vec<Range<usize>>,
    pub scope: Rc<Scope>,
}

impl Spot {
    pub fn is_condition(&self) -> bool {
        let is_bare = matches!(self.expression, Expr::Lit(_) | Expr::Paren(_));
        self.ty.is("bool") && self.role == Role::Value && !is_bare
    }

    pub fn becomes(&self, text: impl Into<String>) -> Change {
        Change::new(self.range.clone(), text, self.site)
    }

    /// As `becomes`, for text whose loosest operator has this precedence.
    pub fn becomes_operation(&self, text: String, precedence: u8) -> Change {
        self.becomes(if precedence < self.precedence { format!("({text})") } else { text })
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

pub fn precedence(expression: &Expr) -> u8 {
    match expression {
        Expr::Binary(binary) => match binary.op {
            BinOp::Or(_) => 1,
            BinOp::And(_) => 2,
            BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Lt(_) | BinOp::Le(_) => 3,
            BinOp::Gt(_) | BinOp::Ge(_) => 3,
            BinOp::BitOr(_) => 4,
            BinOp::BitXor(_) => 5,
            BinOp::BitAnd(_) => 6,
            BinOp::Shl(_) | BinOp::Shr(_) => 7,
            BinOp::Add(_) | BinOp::Sub(_) => 8,
            BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => 9,
            _ => 0,
        },
        Expr::Cast(_) => CAST,
        Expr::Assign(_) | Expr::Range(_) | Expr::Closure(_) | Expr::Return(_) => 0,
        _ => CAST + 1,
    }
}
