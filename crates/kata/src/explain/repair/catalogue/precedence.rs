//! How tightly operators bind, so that an edit has brackets only where a person would put them.

use syn::{BinOp, Expr};

/// The loosest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Assignment,
    Or,
    And,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Cast,
    /// A name, a call, an index, or the like.
    Term,
}

use Precedence::*;

impl Precedence {
    pub fn of(expression: &Expr) -> Precedence {
        match expression {
            Expr::Binary(binary) => match binary.op {
                BinOp::Or(_) => Or,
                BinOp::And(_) => And,
                BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Lt(_) | BinOp::Le(_) => Comparison,
                BinOp::Gt(_) | BinOp::Ge(_) => Comparison,
                BinOp::BitOr(_) => BitOr,
                BinOp::BitXor(_) => BitXor,
                BinOp::BitAnd(_) => BitAnd,
                BinOp::Shl(_) | BinOp::Shr(_) => Shift,
                BinOp::Add(_) | BinOp::Sub(_) => Sum,
                BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => Product,
                _ => Assignment,
            },
            Expr::Cast(_) => Cast,
            Expr::Assign(_) | Expr::Range(_) | Expr::Closure(_) | Expr::Return(_) => Assignment,
            _ => Term,
        }
    }

    /// The loosest operator that needs no brackets on the right of this one. `1 << n - 1` is right
    /// without them, but nobody writes it so.
    pub fn on_the_right(self) -> Precedence {
        match self {
            Sum => Product,
            Shift | Product => Cast,
            own => own,
        }
    }

    /// Code of this precedence, as it must be written where only `least` or tighter will do.
    pub fn bracket(self, code: &str, least: Precedence) -> String {
        if self < least { format!("({code})") } else { code.into() }
    }
}
