//! Edits that rewrite one expression or statement.

use syn::{Expr, ExprLit, Lit};

use super::node::Node;
use super::rules::{self, Shapes};
use super::{calls, choices, shape};
use crate::explain::repair::edit::Rarity::{Common, Occasional};
use crate::explain::repair::edit::{Edit, EditKind, Rarity, TextChange};
use crate::explain::repair::{brackets, words};

pub fn of(node: Node) -> Vec<Edit> {
    let is_operand = node.parent().is_some_and(|parent| parent.expression().is_some());
    let becomes = |kind, rarity, code: &str| {
        let code = if is_operand { brackets::around(code) } else { code.into() };
        Edit::new(kind, rarity, node.becomes(&code))
    };
    let mut edits = other_words(node);
    for rule in rules::REWRITES {
        edits.extend(
            shape::apply(rule, node).iter().map(|code| becomes(rule.kind, rule.rarity, code)),
        );
    }
    for rule in rules::RANGES {
        if let [text, stand_in] = &shape::apply(rule, node)[..] {
            let change = TextChange { stand_in: Some(stand_in.clone()), ..node.becomes(text) };
            edits.push(Edit::new(rule.kind, rule.rarity, change));
        }
    }
    edits
        .extend(siblings(node).iter().map(|(code, rarity)| becomes(EditKind::Name, *rarity, code)));

    let parts = Vec::from_iter(node.children().filter(|child| child.expression().is_some()));
    for part in parts.iter().filter(|part| part.ty.0.is_some() && part.ty == node.ty) {
        edits.push(becomes(EditKind::Extra, Common, &part.code()));
    }
    for (a, b) in parts.iter().zip(parts.iter().skip(1)) {
        let between = &node.list.source[a.range.end..b.range.start];
        if a.ty == b.ty && [",", "-", "/", "%", "<<"].contains(&between.trim()) {
            let text = [&brackets::around(b.text), between, &brackets::around(a.text)].concat();
            let change = TextChange::new(a.range.start..b.range.end, text, node.site());
            edits.push(Edit::new(EditKind::Order, Common, change));
        }
    }
    // Every `&&` of a condition may have been meant as `||`, or the other way round.
    for (own, other) in [("&&", "||"), ("||", "&&")] {
        let places = node.text.match_indices(own).map(|(at, _)| node.range.start + at);
        let changes =
            Vec::from_iter(places.map(|at| TextChange::new(at..at + 2, other, node.site())));
        if node.ty.is("bool") && changes.len() > 1 {
            edits.push(Edit { kind: EditKind::Operator, rarity: Common, changes });
        }
    }
    edits
}

/// For an entry of a table or a call, the others that might be meant.
pub fn siblings(node: Node) -> Vec<(String, Rarity)> {
    let mut siblings = Vec::from_iter(calls::alike(node).into_iter().map(|call| (call, Common)));
    if let Some(Expr::Index(_)) = node.expression() {
        let written = choices::entries(node, |ty| *ty == node.ty).into_iter();
        siblings.extend(written.map(|entry| (entry.code(), Occasional)));
        for rule in if node.ty.is_cell() { rules::OTHER_CELLS } else { rules::OTHER_ENTRIES } {
            siblings.extend(shape::apply(rule, node).into_iter().map(|code| (code, rule.rarity)));
        }
    }
    siblings.retain(|(code, _)| code != node.text);
    siblings
}

/// Puts another word in the place of the one that makes the expression what it is.
fn other_words(node: Node) -> Vec<Edit> {
    let (list, whole) = (node.list, node.range.clone());
    let (kind, word) = match node.expression() {
        Some(Expr::Binary(binary)) => (EditKind::Operator, list.bytes(&binary.op)),
        Some(Expr::Assign(assign)) => (EditKind::Operator, list.bytes(&assign.eq_token)),
        Some(Expr::MethodCall(call)) => (EditKind::Name, list.bytes(&call.method)),
        Some(Expr::Field(field)) => (EditKind::Name, list.bytes(&field.member)),
        Some(Expr::Path(_)) if node.find(node.text).is_some() => (EditKind::Name, whole),
        Some(Expr::Break(_) | Expr::Continue(_) | Expr::Return(_)) => (EditKind::Jump, whole),
        Some(Expr::Lit(_)) => (EditKind::Value, whole),
        _ => return Vec::new(),
    };
    let (own, mut unlikely) = (&list.source[word.clone()], Vec::new());
    let likely = match node.expression() {
        Some(Expr::MethodCall(_)) => relatives(own, rules::METHODS),
        Some(Expr::Field(_)) => fields_like(own, node),
        Some(Expr::Path(_)) => choices::names(node, |ty| {
            ty.0.is_none() || *ty == node.ty || node.is_place() && ty.is_like(&node.ty)
        }),
        Some(Expr::Lit(ExprLit { lit: Lit::Int(number), .. })) => {
            let n = number.base10_parse::<u32>().map_or(0, u64::from);
            let masks = [n * 2 + 1, n * 2, n / 2].into_iter().filter(|_| n > 99);
            unlikely.extend(rules::NUMBERS.map(|other| written_like(number, other)));
            masks.chain([n + 1, n.max(1) - 1]).map(|other| written_like(number, other)).collect()
        }
        Some(Expr::Lit(ExprLit { lit: Lit::Str(_), .. })) => other_keys(node),
        Some(Expr::Lit(_)) => relatives(own, rules::CONSTANTS),
        _ if kind == EditKind::Jump => choices::jumps(node),
        _ => match node.children().next() {
            Some(left) if left.ty.is_number() => relatives(own, rules::OF_NUMBERS),
            Some(left) if left.ty.is("bool") => relatives(own, rules::OF_FLAGS),
            _ => relatives(own, rules::OF_OTHERS),
        },
    };
    // Another operator may regroup those around it.
    let run =
        node.outwards().take_while(|outer| matches!(outer.expression(), Some(Expr::Binary(_))));
    let site = run.last().unwrap_or(node).site();
    let others = likely
        .iter()
        .map(|other| (other, Common))
        .chain(unlikely.iter().map(|other| (other, Occasional)));
    let edit =
        |(other, rarity)| Edit::new(kind, rarity, TextChange::new(word.clone(), other, site));
    others.filter(|(other, _)| *other != own).map(edit).collect()
}

/// The fields of the same struct and type, or the other half of a pair.
fn fields_like(name: &str, Node { list, .. }: Node) -> Vec<String> {
    let mut others = relatives(name, &["0 1"]);
    for fields in list.structs.iter().map(|fields| &fields.named) {
        let own = fields.iter().find(|field| list.text(&field.ident) == name);
        let alike = fields.iter().filter(|field| own.is_some_and(|own| own.ty == field.ty));
        others.extend(alike.map(|field| list.text(&field.ident).into()));
    }
    others
}

/// A key for a set may lack what tells it from another, or hold the wrong variable.
fn other_keys(node: Node) -> Vec<String> {
    let mut keys = vec![node.text.replacen('"', "\"other ", 1)];
    for own in words::of(node.text).filter(|word| node.find(word).is_some()) {
        let with = |other| node.text.replace(&format!("{{{own}}}"), &format!("{{{other}}}"));
        keys.extend(choices::names(node, |ty| !ty.is_list()).into_iter().map(with));
    }
    keys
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
    families
        .filter(|family| family.clone().any(|member| member == own))
        .flatten()
        .map(Into::into)
        .collect()
}
