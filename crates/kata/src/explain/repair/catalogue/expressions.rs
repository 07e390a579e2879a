//! Edits inside one expression or statement.

use std::ops::Range;

use syn::{Expr, Lit};

use super::outline::Node;
use super::rules::{self, Shapes};
use super::scope::Scope;
use super::shape;
use crate::explain::repair::edit::Rarity::{Common, Occasional};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity};
use crate::explain::repair::{brackets, words};
use crate::paste::edit::bytes;

pub fn edits(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let parent = outline.parent(node).and_then(Node::expression);
    let becomes = |kind, rarity, code: &str| {
        let is_operand = node.expression().is_some() && parent.is_some();
        let code = if is_operand { brackets::around(code) } else { code.into() };
        Edit::new(kind, rarity, outline.change(node, &code))
    };
    let mut edits = Vec::new();
    for rule in rules::REWRITES {
        edits
            .extend(shape::apply(rule, scope).iter().map(|it| becomes(rule.kind, rule.rarity, it)));
    }
    for rule in rules::RANGES {
        if let [text, stand_in] = &shape::apply(rule, scope)[..] {
            let change = Change { stand_in: Some(stand_in.clone()), ..outline.change(node, text) };
            edits.push(Edit::new(rule.kind, rule.rarity, change));
        }
    }
    let siblings = siblings(scope).into_iter();
    edits.extend(siblings.map(|(code, rarity)| becomes(Kind::Name, rarity, &code)));

    let parts = Vec::from_iter(outline.children(node).filter(|it| it.expression().is_some()));
    for part in parts.iter().filter(|part| part.ty.0.is_some() && part.ty == node.ty) {
        edits.push(becomes(Kind::Extra, Common, &outline.copy(part.range.clone())));
    }
    let commutes = |a: &Node, b: &Node| {
        !matches!(outline.source[a.range.end..b.range.start].trim(), "," | "-" | "/" | "%" | "<<")
    };
    for pair in parts.windows(2).filter(|it| it[0].ty == it[1].ty && !commutes(it[0], it[1])) {
        let (a, b) = (pair[0], pair[1]);
        let between = &outline.source[a.range.end..b.range.start];
        let text = [&brackets::around(b.text), between, &brackets::around(a.text)].concat();
        let change = Change::new(a.range.start..b.range.end, text, outline.site(node));
        edits.push(Edit::new(Kind::Order, Common, change));
    }
    edits.extend(other_words(scope));
    // Every `&&` of a condition may have been meant as `||`, or the other way round.
    for (own, other) in [("&&", "||"), ("||", "&&")].into_iter().filter(|_| node.ty.is("bool")) {
        let places = node.text.match_indices(own).map(|(at, _)| node.range.start + at);
        let changes =
            Vec::from_iter(places.map(|at| Change::new(at..at + 2, other, outline.site(node))));
        edits.extend((changes.len() > 1).then_some(Edit {
            kind: Kind::Operator,
            rarity: Common,
            changes,
        }));
    }
    edits
}

/// For an entry of a table or a call, the others that might be meant.
pub fn siblings(scope @ Scope { node, .. }: Scope) -> Vec<(String, Rarity)> {
    let mut siblings = Vec::from_iter(scope.like_calls().into_iter().map(|call| (call, Common)));
    if let Some(Expr::Index(_)) = node.expression() {
        let written = scope.entries(|ty| *ty == node.ty).into_iter();
        siblings.extend(written.map(|entry| (entry.text.into(), Occasional)));
    }
    for rule in rules::SIBLINGS.iter().filter(|rule| node.ty.is_cell() == rule.from.contains("]["))
    {
        siblings.extend(shape::apply(rule, scope).into_iter().map(|code| (code, rule.rarity)));
    }
    siblings.retain(|(code, _)| code != node.text);
    siblings
}

/// Puts another word in the place of the one that makes the expression what it is.
fn other_words(scope @ Scope { outline, node }: Scope) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut offer = |kind, rarity, word: Range<usize>, others: Vec<String>| {
        // Another operator may regroup those around it.
        let is_operation = |it: &&Node| matches!(it.expression(), Some(Expr::Binary(_)));
        let run = outline.outwards(node).take_while(is_operation).last().unwrap_or(node);
        for other in others.into_iter().filter(|other| *other != outline.source[word.clone()]) {
            edits.push(Edit::new(
                kind,
                rarity,
                Change::new(word.clone(), other, outline.site(run)),
            ));
        }
    };
    let operators = |operator: Range<usize>| {
        let families = match outline.children(node).next().map(|left| &left.ty) {
            Some(ty) if ty.is_number() => rules::OF_NUMBERS,
            Some(ty) if ty.is("bool") => rules::OF_FLAGS,
            _ => rules::OF_OTHERS,
        };
        relatives(&outline.source[operator], families)
    };
    let whole = node.range.clone();
    match node.expression() {
        Some(Expr::Binary(it)) => {
            offer(Kind::Operator, Common, bytes(&it.op), operators(bytes(&it.op)))
        }
        Some(Expr::Assign(it)) => {
            offer(Kind::Operator, Common, bytes(&it.eq_token), operators(bytes(&it.eq_token)))
        }
        Some(Expr::MethodCall(call)) => {
            let others = relatives(outline.text(&call.method), rules::METHODS);
            offer(Kind::Name, Common, bytes(&call.method), others)
        }
        Some(Expr::Field(field)) => {
            let own = outline.text(&field.member);
            let mut others = relatives(own, &["0 1"]);
            for fields in outline.structs.iter().map(|it| &it.named) {
                let ty = fields.iter().find(|it| outline.text(&it.ident) == own).map(|it| &it.ty);
                let alike = fields.iter().filter(|it| Some(&it.ty) == ty);
                others.extend(alike.map(|it| outline.text(&it.ident).into()));
            }
            offer(Kind::Name, Common, bytes(&field.member), others)
        }
        Some(Expr::Path(_)) if scope.find(node.text).is_some() => {
            let is_lent = outline.is_place(node);
            let others = scope
                .names(|ty| ty.0.is_none() || *ty == node.ty || is_lent && ty.is_like(&node.ty));
            offer(Kind::Name, Common, whole, others)
        }
        Some(Expr::Break(_) | Expr::Continue(_) | Expr::Return(_)) => {
            offer(Kind::Jump, Common, whole, scope.choices("jump"))
        }
        Some(Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. })) => {
            let n = number.base10_parse::<u32>().map_or(0, u64::from);
            let write = |others: &[u64]| {
                Vec::from_iter(others.iter().map(|other| written_like(number, *other)))
            };
            let masks = if n > 99 { vec![n * 2 + 1, n * 2, n / 2] } else { Vec::new() };
            offer(
                Kind::Value,
                Common,
                whole.clone(),
                write(&[&[n + 1, n.max(1) - 1], &masks[..]].concat()),
            );
            offer(Kind::Value, Occasional, whole, write(&rules::NUMBERS));
        }
        // A key for a set may lack what tells it from another, or hold the wrong variable.
        Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(_), .. })) => {
            let mut others = vec![node.text.replacen('"', "\"other ", 1)];
            for own in words::of(node.text).filter_map(|word| scope.find(word)) {
                let with = |other| {
                    node.text.replace(&format!("{{{}}}", own.text), &format!("{{{other}}}"))
                };
                others.extend(scope.names(|ty| !ty.is_list()).into_iter().map(with));
            }
            offer(Kind::Value, Common, whole, others)
        }
        Some(Expr::Lit(_)) => {
            offer(Kind::Value, Common, whole, relatives(node.text, rules::CONSTANTS))
        }
        _ => {}
    }
    edits
}

fn written_like(own: &syn::LitInt, other: u64) -> String {
    match own.to_string().get(..2) {
        Some("0x") => format!("{other:#x}{}", own.suffix()),
        Some("0b") => format!("{other:#b}{}", own.suffix()),
        _ => format!("{other}{}", own.suffix()),
    }
}

fn relatives(own: &str, families: Shapes) -> Vec<String> {
    let families = families.iter().map(|family| family.split(' '));
    families.filter(|family| family.clone().any(|it| it == own)).flatten().map(Into::into).collect()
}
