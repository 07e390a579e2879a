//! The small edits that a source invites. Some of them will not compile.
//!
//! The `reader` lists the source's `node`s, and `inference` gives them their types. Most edits have
//! a `shape` in `rules`, which is filled in with the `choices` at a node.

mod additions;
mod calls;
mod choices;
mod inference;
mod moves;
mod node;
mod reader;
mod rewrites;
mod rules;
mod shape;
mod twins;
mod ty;

use std::collections::HashSet;

use anyhow::Result;
use syn::{Expr, Stmt};

use self::node::{Node, Syntax};
use self::twins::Twins;
use super::edit::{Edit, EditKind, Rarity, SwitchSite, TextChange};
use super::switches::Wrap;
use super::words;
use crate::explain::probe::{count_call, count_turn};
use crate::paste::syntax::with_parsed;
use crate::paste::{Paste, reach};
use crate::run::compiler::Compiler;

/// Edits multiply with the size of a solution, so one with more statements or nodes gets none.
const MOST_STATEMENTS: usize = 300;
const MOST_NODES: usize = 6000;
/// An expression of more bytes is edited only in its parts.
const LONGEST_EXPRESSION: usize = 400;
/// A trial needs only totals, so to the probe all functions are one site, and all loops another.
const CALLS_SITE: usize = 0;
const LOOPS_SITE: usize = 1;

#[derive(Default)]
pub struct Catalogue {
    /// Those to the problem's function and to what it calls, with the likeliest first.
    pub edits: Vec<Edit>,
    /// What makes the source count its steps, so that an edit that hangs can be stopped.
    pub counters: Vec<Wrap>,
}

impl Catalogue {
    /// A paste that may reach outside its process gets no edits, since none would be safe to run.
    pub fn of(compiler: &Compiler, paste: &Paste) -> Result<Catalogue> {
        if reach::line_that_reaches_out(paste, compiler)?.is_some() {
            return Ok(Catalogue::default());
        }
        let of_file = |file: &syn::File| {
            let mut list = reader::read(&paste.text, file, paste.problem.spec().function);
            let statements =
                list.nodes().filter(|node| node.is_statement() && node.is_reached()).count();
            if list.data.len() > MOST_NODES || statements > MOST_STATEMENTS {
                return Ok(Catalogue::default());
            }
            inference::add_types(&mut list, compiler, paste)?;
            let lines = paste.text.split_inclusive('\n').take(paste.own_lines);
            let own = list.within(0..lines.map(str::len).sum()).filter(|node| node.is_reached());
            let counters = list.nodes().filter_map(counter).collect();
            Ok(Catalogue { edits: edits(&Vec::from_iter(own)), counters })
        };
        let plain = words::without_macros(&paste.text);
        with_parsed(&plain, of_file).unwrap_or(Ok(Catalogue::default()))
    }
}

fn edits(nodes: &[Node]) -> Vec<Edit> {
    let (mut edits, mut twins) = (widenings(nodes), Twins::default());
    for &node in nodes.iter().filter(|node| node.site().is_some()) {
        match node.syntax {
            Syntax::Block => edits.extend(moves::in_block(node)),
            Syntax::Gap if node.is_optional() => edits.extend(additions::in_gap(node)),
            _ if node.text.len() > LONGEST_EXPRESSION => {}
            _ if node.expression().is_some() || node.is_optional() => {
                let rewrites = rewrites::of(node);
                rewrites.iter().for_each(|edit| twins.add(node, edit));
                edits.extend(
                    [rewrites, additions::companions(node), additions::repeats(node)].concat(),
                );
            }
            _ => {}
        }
    }
    edits.extend(twins.edits());
    edits.sort_by_cached_key(Edit::rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

/// Room for the digit 9: ten entries for nine, sixteen bits for eight, or a longer range in a
/// pattern. More room does no harm, and types must agree, so each edit widens them all. Casts and
/// the number of rows stay.
fn widenings(nodes: &[Node]) -> Vec<Edit> {
    let widen = |(old, new): (&str, &str)| {
        let is_narrow = |node: &&Node| match node.syntax {
            Syntax::Expression(Expr::Lit(_)) => old == "u8" && node.text.ends_with(old),
            Syntax::Fixed => {
                node.text == old && !node.before().ends_with("];") && !node.before().ends_with("as")
            }
            _ => false,
        };
        let change =
            |node: &Node| TextChange::new(node.range.end - old.len()..node.range.end, new, None);
        let changes = Vec::from_iter(nodes.iter().filter(is_narrow).map(change));
        (!changes.is_empty()).then_some(Edit {
            kind: EditKind::Value,
            rarity: Rarity::Common,
            changes,
        })
    };
    let wider = [("u8", "u16"), ("8", "9"), ("9", "10"), ("'8'", "'9'"), ("..", "..=")];
    wider.into_iter().filter_map(widen).collect()
}

/// A step is a turn of a loop, or a call. Prints would only take time.
fn counter(node: Node) -> Option<Wrap> {
    let owner = node.parent().filter(|parent| parent.range.end == node.range.end);
    let is_print = node.text.split_once('!').is_some_and(|(name, _)| name.contains("print"));
    let before = match node.syntax {
        _ if owner.is_some_and(Node::is_called) => format!("{{ {}", count_call(CALLS_SITE, 0)),
        Syntax::Block if owner?.is_loop() => format!("{{ {}", count_turn(LOOPS_SITE)),
        Syntax::Statement(Stmt::Macro(_)) if is_print => "if false { ".into(),
        _ => return None,
    };
    let site = SwitchSite { start: node.range.start, end: node.range.end, is_statement: true };
    node.site().map(|_| Wrap { site, before, after: "}".into() })
}
