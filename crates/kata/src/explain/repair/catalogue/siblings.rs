//! Edits that do for another place what the source does for one, as for the third of three tables.

use std::ops::Range;

use super::outline::{Gap, Outline, Spot};
use super::places::Places;
use super::precedence::Precedence::{self, And, Assignment, BitOr, Or};
use crate::explain::repair::edit::{Edit, Kind, Rarity, Site};
use crate::explain::repair::words;

pub fn edits(outline: &Outline, places: &Places) -> Vec<Edit> {
    let mut edits = Vec::new();
    for place in &places.all {
        edits.extend(for_each(outline, place.spot, &places.siblings(place)));
    }
    for spot in outline.spots.iter().filter(|spot| spot.site.is_some()) {
        let Some(called) = outline.called(&spot.expression) else { continue };
        let alike =
            outline.functions.iter().filter(|it| it.is_like(called) && !it.may_be_a_rival());
        let alike =
            alike.map(|other| words::replace(outline.at(&spot.range), &called.name, &other.name));
        let missing = outline.missing_calls(&spot.scope).into_iter();
        let missing =
            missing.filter(|(other, _)| other.signature.output == called.signature.output);
        let calls = alike
            .chain(missing.map(|(_, call)| call))
            .filter(|call| call != outline.at(&spot.range));
        edits.extend(for_each(
            outline,
            spot,
            &Vec::from_iter(calls.map(|call| (call, Rarity::Common))),
        ));
    }
    edits
}

/// Repeats each statement and each operand that holds the spot, with a sibling in its place.
fn for_each(outline: &Outline, spot: &Spot, siblings: &[(String, Rarity)]) -> Vec<Edit> {
    let (own, mut edits) = (outline.at(&spot.range), Vec::new());
    let holds = |range: &Range<usize>| Site::value(range).holds(Site::value(&spot.range));

    for statement in outline.statements.iter().filter(|it| it.is_optional && holds(&it.range)) {
        let Range { start, end } = statement.range;
        let gap =
            outline.gaps.iter().find(|gap: &&Gap| gap.at >= end && gap.block.contains(&start));
        let (Some(code), Some(gap)) = (outline.copy(&statement.range), gap) else { continue };
        // A long statement is about its cells, and not about every table that it has.
        let is_long = code.lines().count() > 5;
        if is_long && !spot.ty.is("char") {
            continue;
        }
        for (sibling, rarity) in siblings.iter().filter(|(it, _)| !code.contains(it)) {
            let copy = words::replace(&code, own, sibling);
            if !outline.at(&gap.block).contains(&copy) && gap.scope.admits(&copy, &statement.scope)
            {
                let rarity = if is_long { Rarity::Rare } else { *rarity };
                edits.push(Edit::new(Kind::Step, rarity, gap.takes(&copy)));
            }
        }
    }
    for operand in outline.spots.iter().filter(|it| holds(&it.range) && it.site.is_some()) {
        let code = outline.at(&operand.range);
        // A test that stands alone is more often repeated as a statement, which this ranks after.
        let kind = if operand.precedence == Assignment { Kind::Step } else { Kind::Condition };
        for operator in operators(outline, operand) {
            edits.extend(siblings.iter().map(|(sibling, rarity)| {
                let text = format!("{code} {operator} {}", words::replace(code, own, sibling));
                Edit::new(kind, *rarity, operand.becomes(text))
            }));
        }
    }
    edits
}

/// What could join a further operand to this one: the operator before it, if it is not alone.
fn operators(outline: &Outline, operand: &Spot) -> &'static [&'static str] {
    let before = outline.source[..operand.range.start].trim_end();
    match operand.precedence {
        Assignment if operand.is_condition() && Precedence::of(&operand.expression) > And => {
            &["||", "&&"]
        }
        Or if before.ends_with("||") => &["||"],
        And if before.ends_with("&&") => &["&&"],
        BitOr if before.ends_with('|') && !before.ends_with("||") => &["|"],
        _ => &[],
    }
}
