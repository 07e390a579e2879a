//! Edits inside one expression.

use std::ops::Range;

use syn::{Expr, Lit};

use super::outline::{CAST, Outline, Role, Spot, precedence};
use super::places::{Places, Test};
use super::types::Type;
use crate::explain::repair::edit::Rarity::{Common, Occasional, Rare};
use crate::explain::repair::edit::{Change, Edit, Kind, Rarity};
use crate::explain::repair::words;
use crate::paste::edit::bytes;

/// Operators and methods that are mistaken for one another.
const OF_NUMBERS: &[&[&str]] = &[
    &["+", "-", "*"],
    &["*", "/", "%"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["+=", "-="],
    &["=", "+=", "|=", "&=", "^="],
];
const OF_FLAGS: &[&[&str]] = &[&["==", "!="], &["&&", "||"], &["&", "|"], &["=", "|=", "&="]];
const OF_OTHERS: &[&[&str]] = &[&["==", "!="], &["<", "<=", ">", ">="]];
const METHODS: &[&[&str]] = &[
    &["all", "any"],
    &["min", "max"],
    &["min_by_key", "max_by_key"],
    &["is_some", "is_none"],
    &["first", "last"],
    &["skip", "take"],
    &["chunks", "windows"],
    &["union", "intersection", "difference"],
    &["count_ones", "count_zeros", "trailing_zeros", "leading_zeros"],
];

/// The arithmetic of a board, and the precedence of each step.
const STEPS: [(&str, u8, Rarity); 12] = [
    ("+ 1", 8, Common),
    ("- 1", 8, Common),
    ("* 3", 9, Common),
    ("/ 3 * 3", 9, Occasional),
    ("/ 3", 9, Occasional),
    ("% 3", 9, Occasional),
    ("+ 3", 8, Rare),
    ("+ 9", 8, Rare),
    ("* 9", 9, Rare),
    ("/ 9", 9, Rare),
    ("% 9", 9, Rare),
    ("% 3 * 3", 9, Rare),
];

pub fn edits(outline: &Outline, places: &Places, spot: &Spot) -> Vec<Edit> {
    let mut editor = Editor { outline, spot, text: outline.at(&spot.range), edits: Vec::new() };
    editor.by_form();
    editor.arithmetic();
    if let Some(place) =
        places.all.iter().find(|place| place.spot.range == spot.range && !place.indexes.is_empty())
    {
        for (sibling, rarity) in places.siblings(place) {
            editor.replace(Kind::Name, rarity, sibling);
        }
    }
    if spot.is_condition() {
        editor.condition(places);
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
    fn operand(&self, least: u8) -> String {
        let is_loose = precedence(&self.spot.expression) < least;
        if is_loose { format!("({})", self.text) } else { self.text.into() }
    }

    fn by_form(&mut self) {
        let outline = self.outline;
        match &self.spot.expression {
            Expr::Lit(literal) => self.literal(&literal.lit),
            _ if self.spot.site.is_none() => {}
            Expr::Path(_) => self.variable(),
            Expr::Binary(binary) => self.binary(binary),
            Expr::Assign(assign) => {
                self.operators(bytes(&assign.eq_token), &outline.type_of(&assign.left))
            }
            Expr::Range(range) => self.range(range),
            Expr::Unary(unary) => self.keep_only(&unary.expr),
            Expr::Paren(paren)
                if (precedence(&paren.expr) + 1..CAST).contains(&self.spot.precedence) =>
            {
                self.replace_part(
                    Kind::Operator,
                    Occasional,
                    self.spot.range.clone(),
                    outline.text(&paren.expr),
                )
            }
            Expr::Reference(reference) if reference.mutability.is_some() => {
                let own = outline.type_of(&reference.expr);
                for other in self.spot.scope.nearest(|ty| *ty != own && ty.referent() == own) {
                    self.replace(Kind::Name, Common, &other.name);
                }
            }
            Expr::Index(outer) => {
                if let Expr::Index(inner) = &*outer.expr {
                    self.swaps([&*inner.index, &*outer.index]);
                }
            }
            Expr::Tuple(tuple) => self.swaps(&tuple.elems),
            Expr::Field(field) => {
                for name in outline.fields.iter().map(String::as_str).chain(["0", "1"]) {
                    if name.parse::<u8>().is_ok() == matches!(field.member, syn::Member::Unnamed(_))
                    {
                        self.replace_part(Kind::Name, Common, bytes(&field.member), name);
                    }
                }
            }
            Expr::Call(call) => {
                self.swaps(&call.args);
                self.function();
            }
            Expr::MethodCall(call) => {
                self.swaps(&call.args);
                self.function();
                self.relatives(Kind::Name, bytes(&call.method), METHODS);
                self.keep_only(&call.receiver);
                if let (Role::Place, Some(borrow)) = (self.spot.role, self.spot.ty.filter_pattern())
                {
                    self.replace(
                        Kind::Condition,
                        Occasional,
                        format!("{}.filter(|{borrow}cell| cell != '.')", self.text),
                    );
                }
            }
            Expr::Break(_) | Expr::Continue(_) | Expr::Return(_) => {
                for jump in self.spot.scope.jumps() {
                    self.replace(Kind::Jump, Common, jump);
                }
            }
            _ => {}
        }
    }

    fn literal(&mut self, literal: &Lit) {
        let characters = |c: char| {
            let neighbours = ('0'..='9').filter(move |&d| u32::from(d).abs_diff(c.into()) == 1);
            neighbours.chain(['.', '0'])
        };
        match literal {
            Lit::Bool(truth) => self.replace(Kind::Value, Common, (!truth.value).to_string()),
            Lit::Char(c) => characters(c.value())
                .for_each(|c| self.replace(Kind::Value, Common, format!("'{c}'"))),
            Lit::Byte(b) => characters(b.value().into())
                .for_each(|c| self.replace(Kind::Value, Common, format!("b'{c}'"))),
            Lit::Int(number) => {
                let Ok(n) = number.base10_parse::<u32>().map(i64::from) else { return };
                let is_mask = self.text.starts_with("0x") || self.text.starts_with("0b") || n > 99;
                let near = if is_mask {
                    vec![n * 2 + 1, n * 2, n / 2, n + 1, n - 1]
                } else {
                    vec![n + 1, n - 1]
                };
                let usual = [0, 1, 2, 3, 8, 9, 81].into_iter().filter(|_| self.spot.site.is_some());
                let others = usual.filter(|m| !near.contains(m)).map(|m| (m, Occasional));
                for (m, rarity) in
                    near.iter().map(|&m| (m, Common)).chain(others).filter(|&(m, _)| m >= 0)
                {
                    let digits = match self.text.get(..2) {
                        Some("0x") => format!("{m:#x}"),
                        Some("0b") => format!("{m:#b}"),
                        _ => m.to_string(),
                    };
                    self.replace(Kind::Value, rarity, digits + number.suffix());
                }
            }
            _ => {}
        }
        if self.spot.site.is_some() {
            self.variables(Rare);
        }
    }

    fn variable(&mut self) {
        if self.spot.scope.find(self.text).is_none() {
            return;
        }
        self.variables(Common);
        if self.spot.role != Role::Place {
            let others: &[_] = if self.spot.ty.is_number() { &["1", "9"] } else { &["true"] };
            let others =
                others.iter().filter(|_| self.spot.ty.is_number() || self.spot.ty.may_be("bool"));
            for value in self.spot.ty.blanks().iter().chain(others) {
                self.replace(Kind::Value, Rare, *value);
            }
        }
    }

    /// Another variable of the same type.
    fn variables(&mut self, rarity: Rarity) {
        let Spot { ty, role, scope, .. } = self.spot;
        let is_looked_through = matches!(role, Role::Table | Role::Place) && ty.is_table();
        let is_alike = |other: &Type| match ty.is_table() {
            true => other == ty || is_looked_through && other.referent() == ty.referent(),
            false => other.may_equal(ty),
        };
        let is_assigned =
            *role == Role::Place && scope.find(self.text).is_some_and(|own| own.is_mutable);
        // A table cannot be lent twice to one call.
        let call = self
            .spot
            .parents
            .iter()
            .take(2)
            .map(|parent| self.outline.at(parent))
            .find(|parent| parent.ends_with(')'));
        let is_lent = |name| {
            *role != Role::Table
                && ty.is_table()
                && call.is_some_and(|call| words::mentions(call, name))
        };
        for other in scope.nearest(is_alike) {
            if (other.is_mutable || !is_assigned || is_looked_through) && !is_lent(&other.name) {
                self.replace(Kind::Name, rarity, &other.name);
            }
        }
    }

    /// Another of the source's functions. One that nothing calls may be part of a second solution,
    /// so it may not take the place of a function's only call.
    fn function(&mut self) {
        let outline = self.outline;
        let Some(called) = outline.called(&self.spot.expression) else { return };
        let callers = outline.functions.iter().filter(|it| it.is_reached && it.name != called.name);
        let calls = callers.flat_map(|it| &it.names).filter(|&name| *name == called.name).count();
        for other in
            outline.functions.iter().filter(|it| it.is_like(called) && (it.is_reached || calls > 1))
        {
            self.replace(Kind::Name, Common, words::replace(self.text, &called.name, &other.name));
        }
    }

    fn relatives(&mut self, kind: Kind, part: Range<usize>, families: &[&[&str]]) {
        let own = self.outline.at(&part);
        // `n * 1` is no way to write `n`.
        let is_idle = |other: &str| ["*", "/"].contains(&other) && self.text.ends_with(" 1");
        let others = families.iter().filter(|family| family.contains(&own)).copied().flatten();
        for other in Vec::from_iter(others.filter(|other| !is_idle(other))) {
            self.replace_part(kind, Common, part.clone(), other);
        }
    }

    /// Other operators for a left operand of this type.
    fn operators(&mut self, operator: Range<usize>, ty: &Type) {
        let families = match ty.referent() {
            ty if ty.is_number() => OF_NUMBERS,
            ty if ty.may_be("bool") => OF_FLAGS,
            _ => OF_OTHERS,
        };
        self.relatives(Kind::Operator, operator, families);
    }

    fn binary(&mut self, binary: &syn::ExprBinary) {
        let (operator, own) = (self.outline.text(&binary.op), precedence(&self.spot.expression));
        self.operators(bytes(&binary.op), &self.outline.type_of(&binary.left));
        let (left, right) = (self.outline.text(&binary.left), self.outline.text(&binary.right));
        if own > 0 && own != 3 {
            self.keep_only(&binary.left);
            self.keep_only(&binary.right);
        }
        match operator {
            "-" | "/" | "%" | "<<" if precedence(&binary.right) > CAST => {
                self.swaps([&*binary.left, &*binary.right])
            }
            "&=" | "|="
                if precedence(&binary.right) > CAST
                    && self.outline.type_of(&binary.left).is_number() =>
            {
                self.replace(Kind::Operator, Common, format!("{left} &= !{right}"))
            }
            "&&" | "||" if self.text.matches(operator).count() > 1 => {
                let all = self.text.replace(operator, if operator == "&&" { "||" } else { "&&" });
                self.replace_part(Kind::Operator, Common, self.spot.range.clone(), &all);
            }
            _ => {}
        }
        // Brackets around the looser operator, as in `(r + 1) * 3`.
        if let Expr::Binary(inner) = &*binary.right
            && own > 3
        {
            let grouped = self.spot.range.start..bytes(&inner.left).end;
            self.replace_part(
                Kind::Operator,
                Rare,
                grouped.clone(),
                &format!("({})", self.outline.at(&grouped)),
            );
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
        let part = bytes(&range.limits).start..self.spot.range.end;
        let change = Change::new(part, format!("{other}{last}"), self.spot.site);
        self.add(Kind::Range, Common, change.tried_as(moved));
    }

    fn keep_only(&mut self, part: &Expr) {
        let change = self.spot.becomes_operation(self.outline.text(part).into(), precedence(part));
        let (own, new) = (&self.spot.ty, self.outline.type_of(part));
        if new == *own || self.spot.role == Role::Place && new.referent() == own.referent() {
            self.add(Kind::Extra, Common, change);
        }
    }

    /// Exchanges each two neighbours.
    fn swaps<'e>(&mut self, parts: impl IntoIterator<Item = &'e Expr>) {
        for pair in Vec::from_iter(parts).windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|part| match part {
                Expr::Reference(reference) => (true, self.outline.type_of(&reference.expr)),
                _ => (false, self.outline.type_of(part)),
            });
            if a != b {
                continue;
            }
            let pair = [bytes(pair[0]), bytes(pair[1])];
            let [a, between, b] =
                [&pair[0], &(pair[0].end..pair[1].start), &pair[1]].map(|r| self.outline.at(r));
            self.replace_part(
                Kind::Order,
                Common,
                pair[0].start..pair[1].end,
                &[b, between, a].concat(),
            );
        }
    }

    fn arithmetic(&mut self) {
        let Spot { expression, ty, role, parents, scope, .. } = self.spot;
        if !ty.is_number()
            || *role == Role::Place
            || matches!(expression, Expr::Lit(_) | Expr::Paren(_))
        {
            return;
        }
        let mut steps = Vec::from(
            STEPS.map(|(step, precedence, rarity)| (step.to_owned(), precedence, rarity)),
        );
        // From a digit to its character, or back.
        let cast = parents
            .iter()
            .map(|parent| self.outline.at(parent))
            .find(|parent| parent.ends_with("as char"));
        let is_code = matches!(expression, Expr::Cast(cast) if self.outline.type_of(&cast.expr).may_be("char"));
        if cast.is_some() || is_code {
            let zeros = if ty.may_be("u8") { ["b'0'", "b'1'"] } else { ["48", "49"] };
            steps
                .extend(zeros.map(|zero| {
                    (format!("{} {zero}", if is_code { '-' } else { '+' }), 8, Common)
                }));
        }
        if *role == Role::Index {
            steps.extend(
                scope
                    .nearest(|other| other.may_equal(ty))
                    .iter()
                    .map(|other| (format!("+ {}", other.name), 8, Rare)),
            );
        }
        for (step, precedence, rarity) in steps {
            let change = self
                .spot
                .becomes_operation(format!("{} {step}", self.operand(precedence)), precedence);
            self.add(Kind::Formula, rarity, change);
        }
    }

    fn condition(&mut self, places: &Places) {
        let Spot { expression, scope, .. } = self.spot;
        if !self.text.starts_with('!') && precedence(expression) != 3 {
            self.replace(Kind::Condition, Common, format!("!{}", self.operand(CAST + 1)));
        }
        if self.spot.precedence > 0 {
            return;
        }
        for Test { holds, fails } in places.flags(scope).into_iter().chain(places.tests(scope)) {
            self.replace(Kind::Condition, Occasional, format!("{fails} && {}", self.operand(2)));
            self.replace(Kind::Condition, Rare, format!("{holds} || {}", self.text));
        }
        let numbers = scope.nearest(Type::is_number);
        for (index, a) in numbers.iter().enumerate().take(5) {
            for b in numbers[..index].iter().filter(|b| b.ty == a.ty) {
                self.replace(
                    Kind::Condition,
                    Rare,
                    format!("{} != {} && {}", a.name, b.name, self.operand(2)),
                );
            }
        }
    }
}
