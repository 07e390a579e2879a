//! The small edits that a source invites. A few of them will not compile.

mod expressions;
mod outline;
mod places;
mod reader;
mod scope;
mod statements;
mod types;
mod words;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use syn::Expr;

use self::outline::{Outline, Spot};
use self::places::Places;
use self::types::Types;
use super::edit::{Change, Edit, Kind, Rarity};
use crate::paste::Paste;
use crate::paste::syntax::with_parsed;
use crate::run::compiler::Compiler;

/// The same slip is looked for in at most so many places.
const MOST_TWINS: usize = 8;
/// Edits multiply with the size of a source, so one with more statements gets none.
const MOST_STATEMENTS: usize = 400;

/// The edits to the problem's function and to what it calls, with the likeliest first. Each applies
/// to the paste's text.
pub fn edits(compiler: &Compiler, paste: &Paste) -> Result<Vec<Edit>> {
    let of_file = |file: &syn::File| {
        let read = |types| reader::read(&paste.text, file, paste.problem.spec().function, types);
        let untyped = read(Types::new());
        if untyped.statements.len() > MOST_STATEMENTS {
            return anyhow::Ok(Vec::new());
        }
        Ok(of_outline(&read(types(compiler, paste, &untyped)?)))
    };
    let mut edits = with_parsed(&paste.text, of_file).unwrap_or(Ok(Vec::new()))?;
    edits.sort_by_key(Edit::rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        seen.insert(Vec::from_iter(edit.changes.iter().map(|c| (c.range.clone(), c.text.clone()))))
    });
    Ok(edits)
}

/// The types of the values, and of the variables that they name.
fn types(compiler: &Compiler, paste: &Paste, outline: &Outline) -> Result<Types> {
    let is_value = |spot: &&Spot| match &spot.expression {
        Expr::Binary(_) => spot.site.is_some() && !words::mentions(outline.at(&spot.range), "let"),
        Expr::Path(_) | Expr::Lit(_) | Expr::Index(_) | Expr::Field(_) | Expr::Paren(_) => {
            spot.site.is_some()
        }
        Expr::Unary(_) | Expr::Cast(_) | Expr::Call(_) | Expr::MethodCall(_) => spot.site.is_some(),
        _ => false,
    };
    let values =
        Vec::from_iter(outline.spots.iter().filter(is_value).map(|spot| spot.range.clone()));
    let mut types = types::ask(compiler, paste, &values)?;
    for spot in &outline.spots {
        if let (Some(variable), Some(ty)) =
            (spot.scope.find(outline.at(&spot.range)), types.get(&spot.range))
        {
            types.insert(variable.declaration.clone(), ty.clone());
        }
    }
    Ok(types)
}

fn of_outline(outline: &Outline) -> Vec<Edit> {
    let places = Places::of(outline);
    let mut edits = statements::edits(outline, &places);
    let mut twins: BTreeMap<Likeness, Edit> = BTreeMap::new();
    for spot in &outline.spots {
        for edit in expressions::edits(outline, &places, spot) {
            for likeness in likenesses(outline, spot, &edit) {
                let rarity = edit.rarity.max(Rarity::Occasional);
                let twin = twins.entry(likeness).or_insert(Edit {
                    kind: edit.kind,
                    rarity,
                    changes: Vec::new(),
                });
                if twin.changes.last().is_none_or(|last| last.range.end <= spot.range.start) {
                    twin.changes.push(edit.changes[0].clone());
                }
            }
            edits.push(edit);
        }
    }
    edits.extend(twins.into_values().filter(|twin| (2..=MOST_TWINS).contains(&twin.changes.len())));
    edits.extend(widenings(outline));
    edits
}

/// Changes that are alike are also made together, since a slip is often made twice.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    before: String,
    after: String,
    /// Where the one loop starts that they must be in, if there is one.
    within: Option<usize>,
}

/// A change is compared alone and with the code around it, by its names and without them.
fn likenesses(outline: &Outline, spot: &Spot, edit: &Edit) -> Vec<Likeness> {
    let Change { range, text, .. } = &edit.changes[0];
    let exact = |around: &Range<usize>, within| {
        let after = [
            &outline.source[around.start..range.start],
            text,
            &outline.source[range.end..around.end],
        ];
        Likeness { before: outline.at(around).into(), after: after.concat(), within }
    };
    let mut likenesses =
        vec![exact(&spot.range, spot.scope.innermost_loop.as_ref().map(|body| body.start))];
    let parents = spot.parents.iter().take(2).filter(|parent| !outline.at(parent).contains('{'));
    for around in [&spot.range].into_iter().chain(parents) {
        let Likeness { before, after, .. } = exact(around, None);
        let names = Vec::from_iter(words::of(&before));
        let [old, new] = [&before, &after].map(|text| words::numbered(text, &names));
        likenesses
            .extend([Likeness { before: old, after: new, within: None }, exact(around, None)]);
    }
    likenesses
}

/// Room for the digit 9: ten entries for nine, or sixteen bits for eight. More room does no harm,
/// and types must agree, so each edit widens them all.
fn widenings(outline: &Outline) -> Vec<Edit> {
    let is_byte = |range: &&Range<usize>| {
        let text = outline.at(range);
        let is_cast = outline.source[..range.start].ends_with("as ");
        (text.ends_with("u8") || text.ends_with("i8")) && !text.starts_with('&') && !is_cast
    };
    let bytes = outline.type_names.iter().filter(is_byte);
    let mut all =
        vec![Vec::from_iter(bytes.map(|range| Change::new(range.end - 1..range.end, "16", None)))];
    for (old, new) in [("8", "9"), ("9", "10")] {
        let lengths = outline.lengths.iter().filter(|range| outline.at(range) == old);
        all.push(lengths.map(|range| Change::new(range.clone(), new, None)).collect());
    }
    all.retain(|changes| !changes.is_empty());
    all.into_iter()
        .map(|changes| Edit { kind: Kind::Value, rarity: Rarity::Common, changes })
        .collect()
}
