//! Finds the problem's function, and wraps it in `impl Solution` if it is not there already.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Block, FnArg, ImplItem, Item, Signature, Type};

use crate::base::names::Problem;

pub(super) struct Entry<'a> {
    pub problem: Problem,
    signature: &'a Signature,
    body: &'a Block,
    in_impl: bool,
}

impl<'a> Entry<'a> {
    /// Where both functions are defined, one is the other's helper.
    pub(super) fn find(items: &[&'a Item], meant_for: Option<Problem>) -> Option<Entry<'a>> {
        let mut entries = Vec::new();
        let mut consider = |signature: &'a Signature, body, in_impl| {
            let problem = Problem::ALL.into_iter().find(|p| signature.ident == p.spec().function);
            entries.extend(problem.map(|problem| Entry { problem, signature, body, in_impl }));
        };
        for item in items {
            match item {
                Item::Fn(function) => consider(&function.sig, &*function.block, false),
                Item::Impl(block) if is_solution(&block.self_ty) => {
                    for item in &block.items {
                        if let ImplItem::Fn(function) = item {
                            consider(&function.sig, &function.block, true);
                        }
                    }
                }
                _ => {}
            }
        }
        entries.into_iter().max_by_key(|entry| {
            let is_solver = entry.problem == Problem::SudokuSolver;
            let calls_solver = !is_solver
                && mentions(
                    entry.body.to_token_stream(),
                    Problem::SudokuSolver.spec().function,
                    |_, _| true,
                );
            (Some(entry.problem) == meant_for, entry.in_impl, calls_solver, is_solver)
        })
    }

    pub(super) fn line(&self) -> usize {
        self.signature.ident.span().start().line
    }

    /// What to append so that LeetCode can call the function.
    pub(super) fn wrapper(&self) -> String {
        if self.in_impl {
            return String::new();
        }
        let lend = match self.signature.inputs.first() {
            Some(FnArg::Typed(board)) => match &*board.ty {
                Type::Reference(reference) if reference.mutability.is_some() => "&mut { board }",
                Type::Reference(_) => "&board",
                _ => "board",
            },
            _ => "board",
        };
        let call = match self.problem {
            Problem::ValidSudoku => format!("is_valid_sudoku({lend})"),
            Problem::SudokuSolver => "solve_sudoku(board);".into(),
        };
        let signature = self.problem.spec().signature;
        format!("\nimpl Solution {{\n    {signature} {{\n        {call}\n    }}\n}}\n")
    }
}

/// Whether a path starts with the name, or it is imported, and no module of the file has it.
pub(super) fn uses_crate(items: &[&Item], name: &str) -> bool {
    let as_crate = |before: Option<&TokenTree>, after: Option<&TokenTree>| {
        matches!(before, Some(TokenTree::Ident(word)) if word == "use" || word == "crate")
            || matches!(after, Some(TokenTree::Punct(mark)) if mark.as_char() == ':' && mark.spacing() == proc_macro2::Spacing::Joint)
    };
    !items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == name))
        && items.iter().any(|item| mentions(item.to_token_stream(), name, as_crate))
}

/// Whether the name occurs between tokens that `counts` accepts.
fn mentions(
    tokens: TokenStream,
    name: &str,
    counts: fn(Option<&TokenTree>, Option<&TokenTree>) -> bool,
) -> bool {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    tokens.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Ident(word) => word == name && counts(tokens[..at].last(), tokens.get(at + 1)),
        TokenTree::Group(group) => mentions(group.stream(), name, counts),
        _ => false,
    })
}

fn is_solution(name: &Type) -> bool {
    matches!(name, Type::Path(name) if name.path.segments.last().is_some_and(|last| last.ident == "Solution"))
}
