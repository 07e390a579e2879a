//! The small edits that a source invites. Some of them will not compile.
//!
//! The `outline` lists the source's nodes, and `names` gives them their variables and types. Most
//! edits have a `shape` in `rules`, which is filled in from the `scope` at a node.

mod expressions;
mod names;
mod outline;
mod rules;
mod scope;
mod shape;
mod statements;
mod twins;
mod ty;

use std::collections::HashSet;

use anyhow::Result;
use syn::{Expr, Stmt};

use self::outline::{Node, Outline, Syntax};
use self::scope::Scope;
use self::twins::Twins;
use super::edit::{Change, Edit, Kind, Rarity, Site};
use super::switches::Wrap;
use super::words;
use crate::paste::Paste;
use crate::paste::syntax::with_parsed;
use crate::run::compiler::Compiler;

/// Edits multiply with the size of a solution, so one with more statements or nodes gets none.
const MOST_STATEMENTS: usize = 300;
const MOST_NODES: usize = 6000;
/// An expression of more bytes is edited only in its parts.
const LONGEST_EXPRESSION: usize = 400;

#[derive(Default)]
pub struct Catalogue {
    /// Those to the problem's function and to what it calls, with the likeliest first.
    pub edits: Vec<Edit>,
    /// What makes the source count its steps, so that an edit that hangs can be stopped.
    pub counters: Vec<Wrap>,
}

impl Catalogue {
    pub fn of(compiler: &Compiler, paste: &Paste) -> Result<Catalogue> {
        let of_file = |file: &syn::File| {
            let mut outline = Outline::of(&paste.text, file, paste.problem.spec().function);
            let statements = outline.live().filter(|it| matches!(it.syntax, Syntax::Statement(_)));
            if outline.nodes.len() > MOST_NODES || statements.count() > MOST_STATEMENTS {
                return Ok(Catalogue::default());
            }
            names::find_scopes(&mut outline);
            names::ask_types(&mut outline, compiler, paste)?;
            let counters = outline.nodes.iter().filter_map(|it| counter(&outline, it)).collect();
            Ok(Catalogue { edits: edits(&outline, paste.own_lines), counters })
        };
        with_parsed(&words::without_macros(&paste.text), of_file)
            .unwrap_or(Ok(Catalogue::default()))
    }
}

fn edits(outline: &Outline, own_lines: usize) -> Vec<Edit> {
    let own_code: usize = outline.source.split_inclusive('\n').take(own_lines).map(str::len).sum();
    let (mut edits, mut twins) = (widenings(outline), Twins::default());
    for node in outline.live().filter(|it| it.range.end <= own_code && outline.site(it).is_some()) {
        let scope = Scope { outline, node };
        match node.syntax {
            Syntax::Block => edits.extend(statements::of_block(scope)),
            Syntax::Gap { .. } => edits.extend(statements::in_gap(scope)),
            _ if node.text.len() > LONGEST_EXPRESSION => {}
            _ if node.expression().is_some() || statements::is_optional(scope) => {
                let rewrites = expressions::edits(scope);
                rewrites
                    .iter()
                    .filter(|it| it.changes.len() == 1)
                    .for_each(|edit| twins.add(scope, edit));
                edits.extend(rewrites);
                edits.extend(statements::companions(scope));
                edits.extend(statements::repeats(scope));
            }
            _ => {}
        }
    }
    edits.extend(twins.edits());
    edits.sort_by_cached_key(Edit::rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        seen.insert(Vec::from_iter(
            edit.changes.iter().map(|it| (it.range.clone(), it.text.clone())),
        ))
    });
    edits
}

/// Room for the digit 9: ten entries for nine, or sixteen bits for eight. More room does no harm,
/// and types must agree, so each edit widens them all.
fn widenings(outline: &Outline) -> Vec<Edit> {
    let widen = |(old, new): (&str, &str)| {
        let is_narrow = |it: &&Node| {
            let before = outline.source[..it.range.start].trim_end();
            let is_of_rows = before.ends_with("];") || before.ends_with("as");
            match it.syntax {
                Syntax::Expression(Expr::Lit(_)) => old.len() > 1 && it.text.ends_with(old),
                Syntax::Fixed => it.text == old && !is_of_rows,
                _ => false,
            }
        };
        let change = |it: &Node| Change::new(it.range.end - old.len()..it.range.end, new, None);
        let changes = Vec::from_iter(outline.live().filter(is_narrow).map(change));
        (!changes.is_empty()).then_some(Edit { kind: Kind::Value, rarity: Rarity::Common, changes })
    };
    [("u8", "u16"), ("8", "9"), ("9", "10")].into_iter().filter_map(widen).collect()
}

/// A step is a turn of a loop, or a call. Prints would only take time.
fn counter<'a>(outline: &Outline<'a>, node: &Node<'a>) -> Option<Wrap> {
    let parent = outline.parent(node).filter(|it| it.range.end == node.range.end);
    let before = match node.syntax {
        _ if parent.is_some_and(Node::is_called) => "{ let _call = ::kata_driver::trial::call(); ",
        Syntax::Block if parent?.is_loop() => "{ ::kata_driver::trial::step(); ",
        Syntax::Statement(Stmt::Macro(_)) if node.text.split('!').next()?.contains("print") => {
            "if false { "
        }
        _ => return None,
    };
    let site = Site { start: node.range.start, end: node.range.end, is_statement: true };
    outline.site(node).map(|_| Wrap { site, before: before.into(), after: "}".into() })
}
