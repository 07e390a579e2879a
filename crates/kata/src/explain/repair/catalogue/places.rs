//! Entries of tables, such as `rows[r][d]`, and what might be meant in place of one.

use syn::Expr;

use super::outline::{Outline, Role, Spot};
use super::scope::Scope;
use super::types::Type;
use crate::explain::repair::edit::Rarity;

/// A table with all its indexes, or one that has a method called on it.
pub struct Place<'a> {
    pub spot: &'a Spot,
    pub text: &'a str,
    pub table: &'a str,
    pub indexes: Vec<&'a str>,
}

pub struct Places<'a> {
    pub all: Vec<Place<'a>>,
    flags: Vec<(&'a str, &'a Spot)>,
}

/// A condition, and its opposite.
pub struct Test {
    pub holds: String,
    pub fails: String,
}

impl<'a> Places<'a> {
    pub fn of(outline: &'a Outline) -> Places<'a> {
        let place = |spot: &'a Spot| {
            let (mut table, mut indexes) = (&spot.expression, Vec::new());
            while let Expr::Index(index) = table {
                indexes.insert(0, outline.text(&index.index));
                table = &index.expr;
            }
            let is_named = matches!(table, Expr::Path(_) | Expr::Field(_));
            let is_used = spot.role == Role::Place && spot.ty.is_table() && is_named;
            let (text, table) = (outline.at(&spot.range), outline.text(table));
            let is_whole = spot.role != Role::Table && spot.site.is_some() && text != "self";
            let is_place = is_whole && (is_used || !indexes.is_empty());
            is_place.then_some(Place { spot, text, table, indexes })
        };
        let flags = outline.spots.iter().map(|spot| (outline.at(&spot.range), spot));
        let flags = flags.filter(|(text, spot)| spot.is_flag(text)).collect();
        Places { all: outline.spots.iter().filter_map(place).collect(), flags }
    }

    /// The different places that can be written in this scope.
    fn within(&self, scope: &Scope) -> Vec<&Place<'a>> {
        let mut found: Vec<&Place> = Vec::new();
        for place in &self.all {
            if found.iter().all(|other| other.text != place.text)
                && scope.admits(place.text, &place.spot.scope)
            {
                found.push(place);
            }
        }
        found
    }

    /// Places that the source has elsewhere, then ones made for another row, column or box.
    pub fn siblings(&self, place: &Place) -> Vec<(String, Rarity)> {
        let (scope, table) = (&place.spot.scope, place.table);
        let is_alike =
            |other: &&Place| other.spot.ty.referent().may_equal(&place.spot.ty.referent());
        let written = Vec::from_iter(self.within(scope).into_iter().filter(is_alike));
        let mut pairs = scope.pairs();
        pairs.retain(|pair| pair.iter().any(|name| place.indexes.contains(name)));

        let mut made = Vec::new();
        if let [a, b] = place.indexes[..]
            && (place.spot.ty.is("char") || place.spot.ty.is("u8"))
        {
            made.push(format!("{table}[{b}][{a}]"));
            for [r, c] in &pairs {
                made.push(format!("{table}[{r} / 3 * 3 + {c} / 3][{r} % 3 * 3 + {c} % 3]"));
                for k in [a, b].into_iter().filter(|k| scope.find(k).is_some() && k != r && k != c)
                {
                    made.push(format!("{table}[{r} / 3 * 3 + {k} / 3][{c} / 3 * 3 + {k} % 3]"));
                    made.extend([format!("{table}[{r}][{k}]"), format!("{table}[{k}][{c}]")]);
                }
            }
        }
        // A map lends an entry by index only for reading.
        for other in written.iter().filter(|_| place.spot.role == Role::Place) {
            if let [key] = other.indexes[..]
                && key.starts_with('&')
            {
                made.push(format!("{}.get_mut({key}).unwrap()", other.table));
            }
        }
        // A table like this one, or one that is never used, with no entry that can be written here.
        if let (Some(own), [_, rest @ ..]) = (scope.find(table), &place.indexes[..]) {
            let rest = String::from_iter(rest.iter().map(|index| format!("[{index}]")));
            let mut tables = scope.nearest(|ty| ty.may_equal(&own.ty));
            tables.retain(|other| {
                (other.is_mutable || other.ty == own.ty)
                    && written.iter().all(|it| it.table != other.name)
            });
            for (other, [r, c]) in
                tables.iter().flat_map(|it| pairs.iter().map(move |pair| (it, pair)))
            {
                let units = [
                    r.to_string(),
                    c.to_string(),
                    format!("{r} / 3 * 3 + {c} / 3"),
                    format!("{r} / 3][{c} / 3"),
                ];
                made.extend(units.map(|unit| format!("{}[{unit}]{rest}", other.name)));
            }
        }
        let written = written.iter().map(|other| (other.text.to_owned(), Rarity::Occasional));
        let made = made.into_iter().map(|text| (text, Rarity::Rare));
        written.chain(made).filter(|(text, _)| text != place.text).collect()
    }

    pub fn flags(&self, scope: &Scope) -> Vec<Test> {
        let flags = self.flags.iter().filter(|(flag, spot)| scope.admits(flag, &spot.scope));
        flags.map(|(flag, _)| Test { holds: flag.to_string(), fails: format!("!{flag}") }).collect()
    }

    /// Reasons to pass over a cell: it is blank, or it is the very cell that it is compared with.
    pub fn tests(&self, scope: &Scope) -> Vec<Test> {
        let mut tests = Vec::new();
        let places = self.within(scope);
        let is_cell = |ty: &Type| ty.may_be("char") || ty.may_be("u8");
        let cells = Vec::from_iter(places.iter().filter(|place| is_cell(&place.spot.ty)));
        for cell in &cells {
            tests.extend(cell.spot.ty.blanks().iter().map(|blank| Test::equal(cell.text, blank)));
        }
        for variable in scope.nearest(|ty| !ty.is_table()).into_iter().take(4) {
            let star = if variable.ty.referent() == variable.ty { "" } else { "*" };
            let value = format!("{star}{}", variable.name);
            tests.extend(
                variable.ty.referent().blanks().iter().map(|blank| Test::equal(&value, blank)),
            );
        }
        let indexes =
            cells.iter().filter(|cell| cell.indexes.len() == 2).map(|cell| cell.indexes.join(", "));
        let here = scope.pairs().into_iter().map(|pair| pair.join(", "));
        for a in indexes {
            let others = here
                .clone()
                .filter(|b| !b.split(", ").any(|name| a.split(", ").any(|own| own == name)));
            tests.extend(others.map(|b| Test::equal(&format!("({a})"), &format!("({b})"))));
        }
        tests
    }
}

impl Test {
    pub fn equal(a: &str, b: &str) -> Test {
        Test { holds: format!("{a} == {b}"), fails: format!("{a} != {b}") }
    }
}
