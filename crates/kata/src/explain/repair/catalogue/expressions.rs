//! Edits inside one expression.

use std::ops::Range;

use syn::{Expr, Lit};

use super::outline::{Outline, Role, Spot};
use super::places::{Places, Test};
use super::precedence::Precedence::{self, And, Assignment, Comparison, Product, Sum, Term};
use super::types::Type;
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity};
use crate::explain::repair::words;
use crate::paste::edit::bytes;

/// The operators or methods on each line are mistaken for one another.
type Families = &'static [&'static str];
const OF_NUMBERS: Families =
    &["+ - *", "* / %", "== != < <= > >=", "& | ^", "<< >>", "+= -=", "= += |= &= ^="];
const OF_FLAGS: Families = &["== !=", "&& ||", "& |", "= |= &="];
const OF_OTHERS: Families = &["== !=", "< <= > >="];
const METHODS: Families = &[
    "all any",
    "min max",
    "min_by_key max_by_key",
    "is_some is_none",
    "first last",
    "skip take",
    "chunks windows",
    "union intersection difference",
    "count_ones count_zeros trailing_zeros leading_zeros",
];

/// The numbers of a board, and its arithmetic.
const NUMBERS: [u64; 7] = [0, 1, 2, 3, 8, 9, 81];
const STEPS: [(Rarity, &[&str]); 3] = [
    (Common, &["+ 1", "- 1", "* 3"]),
    (Occasional, &["/ 3 * 3", "/ 3", "% 3"]),
    (Rare, &["+ 3", "+ 9", "* 9", "/ 9", "% 9", "% 3 * 3"]),
];

pub fn edits(outline: &Outline, places: &Places, spot: &Spot) -> Vec<Edit> {
    let mut editor = Editor { outline, spot, text: outline.at(&spot.range), edits: Vec::new() };
    editor.by_form();
    if spot.ty.is_number() && spot.role != Role::Place {
        editor.arithmetic();
    } else if spot.is_condition() {
        editor.condition(places);
    }
    let entry = places.all.iter().find(|it| it.spot.range == spot.range && !it.indexes.is_empty());
    for (sibling, rarity) in entry.into_iter().flat_map(|entry| places.siblings(entry)) {
        editor.replace(Kind::Name, rarity, sibling);
    }
    editor.edits
}

struct Editor<'a> {
    outline: &'a Outline<'a>,
    spot: &'a Spot,
    text: &'a str,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn add(&mut self, kind: Kind, rarity: Rarity, change: Change) {
        if self.outline.at(&change.range) != change.text {
            self.edits.push(Edit::new(kind, rarity, change));
        }
    }

    fn replace(&mut self, kind: Kind, rarity: Rarity, text: impl Into<String>) {
        self.add(kind, rarity, self.spot.becomes(text));
    }

    fn replace_part(&mut self, kind: Kind, rarity: Rarity, part: Range<usize>, text: &str) {
        let site = if kind == Kind::Operator { self.spot.run } else { self.spot.site };
        self.add(kind, rarity, Change::new(part, text, site));
    }

    /// The expression's text, as an operand of an operator of this precedence.
    fn operand(&self, operator: Precedence) -> String {
        Precedence::of(&self.spot.expression).bracket(self.text, operator)
    }

    fn by_form(&mut self) {
        let Spot { expression, ty, role, scope, .. } = self.spot;
        let outline = self.outline;
        match expression {
            Expr::Lit(literal) => self.literal(&literal.lit),
            _ if self.spot.site.is_none() => {}
            Expr::Path(_) if scope.find(self.text).is_some() => {
                self.variables();
                for blank in ty.blanks().iter().filter(|_| *role != Role::Place) {
                    self.replace(Kind::Value, Rare, *blank);
                }
            }
            Expr::Binary(binary) => self.binary(binary),
            Expr::Assign(assign) => self.operators(bytes(&assign.eq_token), &assign.left),
            Expr::Range(range) => self.range(range),
            Expr::Unary(unary) => self.keep_only(&unary.expr),
            // What was lent to the function, in place of a copy of it.
            Expr::Reference(reference) if reference.mutability.is_some() => {
                let own = outline.type_of(&reference.expr);
                for lent in scope.nearest(|ty| *ty != own && ty.referent() == own) {
                    self.replace(Kind::Name, Common, &lent.name);
                }
            }
            Expr::Index(outer) => {
                if let Expr::Index(inner) = &*outer.expr {
                    self.swaps([&*inner.index, &*outer.index]);
                }
            }
            Expr::Tuple(tuple) => self.swaps(&tuple.elems),
            Expr::Field(field) => {
                for other in outline.fields_like(outline.text(&field.member)) {
                    self.replace_part(Kind::Name, Common, bytes(&field.member), other);
                }
            }
            Expr::Call(call) => {
                self.swaps(&call.args);
                self.functions();
            }
            Expr::MethodCall(call) => self.method(call),
            Expr::Break(_) | Expr::Continue(_) | Expr::Return(_) => {
                scope.jumps().into_iter().for_each(|jump| self.replace(Kind::Jump, Common, jump))
            }
            _ => {}
        }
    }

    fn literal(&mut self, literal: &Lit) {
        match literal {
            Lit::Bool(truth) => self.replace(Kind::Value, Common, (!truth.value).to_string()),
            Lit::Char(own) => self.character("", own.value()),
            Lit::Byte(own) => self.character("b", own.value().into()),
            Lit::Int(own) => self.number(own),
            Lit::Str(_) => self.key(),
            _ => {}
        }
    }

    /// A key for a set may lack what tells it from another, or hold the wrong variable.
    fn key(&mut self) {
        self.replace(Kind::Value, Common, self.text.replacen('"', "\"other ", 1));
        let variables = self.spot.scope.nearest(|ty| !ty.is_table());
        let holes = Vec::from_iter(variables.iter().map(|it| format!("{{{}}}", it.name)));
        for (own, other) in holes.iter().flat_map(|own| holes.iter().map(move |it| (own, it))) {
            self.replace(Kind::Name, Common, self.text.replace(own, other));
        }
    }

    fn character(&mut self, prefix: &str, own: char) {
        let neighbours = ('0'..='9').filter(|&digit| u32::from(digit).abs_diff(own.into()) == 1);
        for other in neighbours.chain(['.', '0']) {
            self.replace(Kind::Value, Common, format!("{prefix}'{other}'"));
        }
    }

    fn number(&mut self, own: &syn::LitInt) {
        let Ok(n) = own.base10_parse::<u32>().map(u64::from) else { return };
        let (radix, mut near) = (self.text.get(..2), vec![n + 1, n.saturating_sub(1)]);
        if matches!(radix, Some("0x" | "0b")) || n > 99 {
            near.extend([n * 2 + 1, n * 2, n / 2]);
        }
        // With no switch, each costs a build.
        let usual = if self.spot.site.is_some() { &NUMBERS[..] } else { &[] };
        // `n - 0` is no way to write `n`.
        let before = self.outline.source[..self.spot.range.start].trim_end();
        let idle = match before.chars().last() {
            Some('+' | '-') => 0,
            Some('*' | '/') => 1,
            _ => n,
        };
        for (rarity, others) in [(Common, &near[..]), (Occasional, usual)] {
            for other in others.iter().filter(|&&other| other != n && other != idle) {
                let digits = match radix {
                    Some("0x") => format!("{other:#x}"),
                    Some("0b") => format!("{other:#b}"),
                    _ => other.to_string(),
                };
                self.replace(Kind::Value, rarity, digits + own.suffix());
            }
        }
    }

    /// Another variable of the same type.
    fn variables(&mut self) {
        let (outline, Spot { ty, role, scope, parents, .. }) = (self.outline, self.spot);
        let mut others = match (ty.is_table(), role) {
            (true, Role::Table | Role::Place) => scope.nearest(|it| it.referent() == ty.referent()),
            (true, _) => scope.nearest(|it| it == ty),
            (false, _) => scope.nearest(|it| it.may_equal(ty)),
        };
        if ty.is_table() && *role != Role::Table {
            // A table cannot be lent twice to one call.
            let call = parents.iter().take(2).map(|it| outline.at(it)).find(|it| it.ends_with(')'));
            others.retain(|other| call.is_none_or(|call| !words::mentions(call, &other.name)));
        } else if *role == Role::Place && scope.find(self.text).is_some_and(|own| own.is_mutable) {
            others.retain(|other| other.is_mutable);
        }
        others.iter().for_each(|other| self.replace(Kind::Name, Common, &other.name));
    }

    /// Another of the source's functions. One that nothing calls may be part of a second solution,
    /// so it may not take the place of a function's only call.
    fn functions(&mut self) {
        let functions = &self.outline.functions;
        let Some(called) = self.outline.called(&self.spot.expression) else { return };
        let callers = functions.iter().filter(|it| it.is_reached && it.name != called.name);
        let calls = callers.flat_map(|it| &it.names).filter(|&name| *name == called.name).count();
        for other in
            functions.iter().filter(|it| it.is_like(called) && (it.is_reached || calls > 1))
        {
            self.replace(Kind::Name, Common, words::replace(self.text, &called.name, &other.name));
        }
    }

    fn method(&mut self, call: &syn::ExprMethodCall) {
        self.swaps(&call.args);
        self.functions();
        // Without its `clone`, a table would be moved.
        if call.method != "clone" || self.spot.role == Role::Place {
            self.keep_only(&call.receiver);
        }
        for other in relatives(self.outline.text(&call.method), METHODS) {
            self.replace_part(Kind::Name, Common, bytes(&call.method), other);
        }
        if let (Role::Place, Some(borrow)) = (self.spot.role, self.spot.ty.filter_pattern()) {
            let filtered = format!("{}.filter(|{borrow}cell| cell != '.')", self.text);
            self.replace(Kind::Condition, Occasional, filtered);
        }
    }

    fn operators(&mut self, operator: Range<usize>, left: &Expr) {
        let families = match self.outline.type_of(left).referent() {
            ty if ty.is_number() => OF_NUMBERS,
            ty if ty.may_be("bool") => OF_FLAGS,
            _ => OF_OTHERS,
        };
        for other in relatives(self.outline.at(&operator), families) {
            // `n * 1` is no way to write `n`.
            if !(["*", "/"].contains(&other) && self.text.ends_with(" 1")) {
                self.replace_part(Kind::Operator, Common, operator.clone(), other);
            }
        }
    }

    fn binary(&mut self, binary: &syn::ExprBinary) {
        let (outline, own) = (self.outline, Precedence::of(&self.spot.expression));
        let (left, operator, right) = (&*binary.left, outline.text(&binary.op), &*binary.right);
        self.operators(bytes(&binary.op), left);
        if own != Assignment && own != Comparison {
            self.keep_only(left);
            self.keep_only(right);
        }
        match operator {
            "-" | "/" | "%" | "<<" if Precedence::of(right) == Term => self.swaps([left, right]),
            "&=" | "|=" if outline.type_of(left).is_number() => {
                let bits = Precedence::of(right).bracket(outline.text(right), Term);
                self.replace(Kind::Operator, Common, format!("{} &= !{bits}", outline.text(left)));
            }
            // The end of the board is after its last cell, and not at it.
            "&&" if outline.text(left).ends_with("== 8") => self.replace(
                Kind::Condition,
                Occasional,
                outline.text(left).replace("== 8", "== 9"),
            ),
            "&&" | "||" if self.text.matches(operator).count() > 1 => {
                let all = self.text.replace(operator, if operator == "&&" { "||" } else { "&&" });
                self.replace_part(Kind::Operator, Common, self.spot.range.clone(), &all);
            }
            _ => {}
        }
    }

    /// `..` and `..=` make different types, so the switch moves the end instead.
    fn range(&mut self, range: &syn::ExprRange) {
        let Some(end) = &range.end else { return };
        let (own, last) = (self.outline.text(&range.limits), self.outline.text(end));
        let (other, step) = if own == ".." { ("..=", "+ 1") } else { ("..", "- 1") };
        let moved = match last.starts_with('\'') {
            true => format!("{own}({last} as u8 {step}) as char"),
            false => format!("{own}({last}) {step}"),
        };
        // Both ends may be out by one, as in `0..9` for the digits.
        let first = range.start.as_ref().map_or("", |first| self.outline.text(first));
        let shifted = if own == ".." { first.replace('0', "1") } else { first.replace('1', "0") };
        for first in [first, &shifted] {
            let change = self.spot.becomes(format!("{first}{other}{last}"));
            let stand_in = Some(format!("{first}{moved}"));
            self.add(Kind::Range, Common, Change { stand_in, ..change });
        }

        // From a box's number to its cells, as in `b * 3..b * 3 + 3`.
        if let Some(first) = words::of(last).next().filter(|first| self.text.starts_with(first)) {
            let scaled = words::replace(self.text, first, &format!("{first} * 3"));
            self.replace(Kind::Formula, Common, scaled);
        }
    }

    fn keep_only(&mut self, part: &Expr) {
        let (Spot { ty, role, precedence, .. }, new) = (self.spot, self.outline.type_of(part));
        if new == *ty || *role == Role::Place && new.referent() == ty.referent() {
            let kept = Precedence::of(part).bracket(self.outline.text(part), *precedence);
            self.replace(Kind::Extra, Common, kept);
        }
    }

    /// Exchanges each two neighbours of one type.
    fn swaps<'e>(&mut self, parts: impl IntoIterator<Item = &'e Expr>) {
        let outline = self.outline;
        let type_of = |part: &Expr| match part {
            Expr::Reference(reference) => (true, outline.type_of(&reference.expr)),
            _ => (false, outline.type_of(part)),
        };
        for pair in Vec::from_iter(parts).windows(2).filter(|it| type_of(it[0]) == type_of(it[1])) {
            let (a, b) = (bytes(pair[0]), bytes(pair[1]));
            let swapped = [&b, &(a.end..b.start), &a].map(|part| outline.at(part)).concat();
            self.replace_part(Kind::Order, Common, a.start..b.end, &swapped);
        }
    }

    fn arithmetic(&mut self) {
        let (outline, Spot { expression, ty, role, parents, scope, .. }) =
            (self.outline, self.spot);
        if matches!(expression, Expr::Lit(_) | Expr::Paren(_)) {
            return;
        }
        for (rarity, steps) in STEPS {
            steps.iter().for_each(|step| self.append(rarity, step));
        }
        // From a character to its digit, or back.
        for zero in if ty.is("u8") { ["b'0'", "b'1'"] } else { ["48", "49"] } {
            if matches!(expression, Expr::Cast(cast) if outline.type_of(&cast.expr).is("char")) {
                self.append(Common, &format!("- {zero}"));
            } else if parents.iter().any(|parent| outline.at(parent).ends_with("as char")) {
                self.append(Common, &format!("+ {zero}"));
            }
        }
        for other in scope.nearest(|other| *role == Role::Index && other.may_equal(ty)) {
            self.append(Rare, &format!("+ {}", other.name));
        }
    }

    fn append(&mut self, rarity: Rarity, step: &str) {
        let own = if step.starts_with(['+', '-']) { Sum } else { Product };
        let text = format!("{} {step}", self.operand(own));
        self.replace(Kind::Formula, rarity, own.bracket(&text, self.spot.precedence));
    }

    fn condition(&mut self, places: &Places) {
        let (Spot { expression, scope, precedence, .. }, own) = (self.spot, self.operand(And));
        if !self.text.starts_with('!') && Precedence::of(expression) != Comparison {
            self.replace(Kind::Condition, Common, format!("!{}", self.operand(Term)));
        }
        if *precedence != Assignment {
            return;
        }
        for Test { holds, fails } in places.flags(scope).into_iter().chain(places.tests(scope)) {
            self.replace(Kind::Condition, Occasional, format!("{fails} && {own}"));
            self.replace(Kind::Condition, Rare, format!("{holds} || {}", self.text));
        }
        let numbers = scope.nearest(Type::is_number);
        for (index, a) in numbers.iter().enumerate().take(5) {
            for b in numbers[..index].iter().filter(|b| b.ty == a.ty) {
                self.replace(Kind::Condition, Rare, format!("{} != {} && {own}", a.name, b.name));
            }
        }
    }
}

fn relatives(own: &str, families: Families) -> impl Iterator<Item = &'static str> {
    let families = families.iter().map(|family| family.split(' '));
    families.filter(move |family| family.clone().any(|it| it == own)).flatten()
}
