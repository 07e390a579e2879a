//! The parts of a function or a condition that the probe watches.

use syn::{BinOp, Block, Expr, Stmt};

/// The expressions that can give a block its value.
pub fn last_values(block: &Block) -> Vec<&Expr> {
    match block.stmts.last() {
        Some(Stmt::Expr(last, None)) => branches(last),
        _ => Vec::new(),
    }
}

fn branches(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Block(inner) => last_values(&inner.block),
        Expr::If(choice) => {
            let otherwise = choice.else_branch.iter().flat_map(|(_, branch)| branches(branch));
            last_values(&choice.then_branch).into_iter().chain(otherwise).collect()
        }
        Expr::Match(choice) => choice.arms.iter().flat_map(|arm| branches(&arm.body)).collect(),
        _ => vec![expression],
    }
}

/// An `if let` is no `bool`, so it cannot be passed to a function.
pub fn binds_a_pattern(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => binds_a_pattern(&both.left) || binds_a_pattern(&both.right),
        _ => matches!(condition, Expr::Let(_)),
    }
}

/// `a`, `b` and `c`, in `a || b || c` or in `d && (a || b || c)`.
pub fn alternatives(condition: &Expr) -> Vec<&Expr> {
    let is_choice =
        |side: &Expr| matches!(side, Expr::Binary(inner) if matches!(inner.op, BinOp::Or(_)));
    match condition {
        Expr::Paren(inner) => alternatives(&inner.expr),
        Expr::Binary(pair) if matches!(pair.op, BinOp::And(_) | BinOp::Or(_)) => {
            let sides = [&*pair.left, &*pair.right];
            let own = sides.into_iter().filter(|side| is_choice(condition) && !is_choice(side));
            own.chain(sides.into_iter().flat_map(alternatives)).collect()
        }
        _ => Vec::new(),
    }
}
