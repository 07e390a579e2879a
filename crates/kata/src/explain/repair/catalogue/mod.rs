//! The small edits that a source invites. A few of them will not compile.

mod expressions;
mod insertions;
mod outline;
mod places;
mod precedence;
mod reader;
mod scope;
mod siblings;
mod statements;
mod twins;
mod types;

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;

use self::outline::Outline;
use self::places::Places;
use self::twins::Twins;
use self::types::Types;
use super::edit::{Change, Edit, Kind, Rarity};
use crate::paste::Paste;
use crate::paste::syntax::with_parsed;
use crate::run::compiler::Compiler;

/// Edits multiply with the size of a solution, so one with more statements or expressions gets none.
const MOST_STATEMENTS: usize = 300;
const MOST_EXPRESSIONS: usize = 3000;

/// The edits to the problem's function and to what it calls, with the likeliest first. Each applies
/// to the paste's text.
pub fn edits(compiler: &Compiler, paste: &Paste) -> Result<Vec<Edit>> {
    let of_file = |file: &syn::File| {
        let read = |types| reader::read(&paste.text, file, paste.problem.spec().function, types);
        let untyped = read(Types::new());
        if untyped.statements.len() > MOST_STATEMENTS || untyped.spots.len() > MOST_EXPRESSIONS {
            return anyhow::Ok(Vec::new());
        }
        Ok(of_outline(&read(types(compiler, paste, &untyped)?)))
    };
    let mut edits = with_parsed(&paste.text, of_file).unwrap_or(Ok(Vec::new()))?;
    let own_code: usize =
        paste.text.split_inclusive('\n').take(paste.own_lines).map(str::len).sum();
    edits.retain(|edit| edit.changes.iter().all(|change| change.range.end <= own_code));
    edits.sort_by_key(Edit::rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        seen.insert(Vec::from_iter(edit.changes.iter().map(|c| (c.range.clone(), c.text.clone()))))
    });
    Ok(edits)
}

/// The types of the values, and of the variables that they name.
fn types(compiler: &Compiler, paste: &Paste, outline: &Outline) -> Result<Types> {
    let values = outline.spots.iter().filter(|spot| spot.is_value());
    let values = Vec::from_iter(values.map(|spot| spot.range.clone()));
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
    let (places, mut twins, mut edits) = (Places::of(outline), Twins::default(), Vec::new());
    for spot in &outline.spots {
        for edit in expressions::edits(outline, &places, spot) {
            twins.add(outline.source, spot, &edit);
            edits.push(edit);
        }
    }
    edits.extend(twins.edits());
    edits.extend(widenings(outline));
    edits.extend(statements::edits(outline));
    edits.extend(insertions::edits(outline, &places));
    edits.extend(siblings::edits(outline, &places));
    edits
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
