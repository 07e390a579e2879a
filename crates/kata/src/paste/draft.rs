//! A paste in the making: what its syntax alone decides, and the parts that may yet go.

use super::entry_point::EntryPoint;
use super::inventory::{Inventory, is_problem};
use super::markers;
use super::part::{Part, PartKind, outwards};
use super::splice::Splices;
use super::syntax::{self, NoPaste};
use super::text::Paste;
use crate::problem::Problem;
use crate::run::libraries::{CRATES, Crate};

/// What a paste is made from.
#[derive(Hash)]
pub struct Input {
    /// The file that errors and panics name.
    pub name: String,
    pub source: String,
    /// The problem that is meant, should the source define both functions.
    pub meant_for: Option<Problem>,
    pub keeps_tests: bool,
}

pub struct Draft {
    pub parts: Vec<Part>,
    /// The conditions that rustc must be asked about, to know which function is the one.
    pub open_conditions: Vec<String>,
    /// The file's `#![allow]` and the like, as attributes for one item. A paste can have none of its
    /// own, since LeetCode puts code above it.
    pub lint_levels: String,
    source: String,
    edits: Splices,
    /// All that is known of the paste so far. Its text is only the wrappers that follow the source.
    frame: Paste,
}

impl Draft {
    /// No function is chosen that is under one of the conditions which are `off`.
    pub fn new(input: &Input, off: &[String]) -> Result<Draft, NoPaste> {
        let source = syntax::without_shebang(&input.source);
        // Tests stand outside the markers.
        let region = markers::marked_region(source).filter(|_| !input.keeps_tests);
        let source = region.as_deref().unwrap_or(source);
        match syntax::with_parsed(source, |file| Draft::of_file(input, source, file, off))? {
            Err(NoPaste::NoFunction) if region.is_some() => Err(NoPaste::NoFunctionInRegion),
            draft => draft,
        }
    }

    fn of_file(
        input: &Input,
        source: &str,
        file: &syn::File,
        off: &[String],
    ) -> Result<Draft, NoPaste> {
        let mut inventory = Inventory::of(source, file, input.keeps_tests)?;
        let is_on =
            |conditions: &[String]| !conditions.iter().any(|condition| off.contains(condition));
        inventory.functions.retain(|function| is_on(&function.scope.conditions));
        inventory.exports.retain(|export| is_on(&export.conditions));

        let entries = EntryPoint::chosen(&inventory, input.meant_for);
        let entry = entries.first().ok_or_else(|| why_no_function(file))?;
        let mut edits = inventory.edits.clone();
        let frame = Paste {
            name: input.name.clone(),
            problem: entry.problem,
            also: entries.get(1).map(|other| other.problem),
            text: entries.iter().map(|entry| entry.expose(&mut edits)).collect::<Result<_, _>>()?,
            own_lines: 0,
            function_line: entry.line(),
            version: entry.version(),
            crates: Vec::new(),
        };
        let open_conditions = open_conditions(&inventory, &entries);
        let functions: Vec<usize> = entries.iter().map(|entry| entry.function.part).collect();
        let mut parts = inventory.parts;
        let needed: Vec<usize> =
            functions.into_iter().flat_map(|id| outwards(&parts, id)).collect();
        for id in needed {
            parts[id].kind = PartKind::Fixed;
        }
        let lint_levels = file.attrs.iter().filter_map(lint_level).collect();
        Ok(Draft { parts, open_conditions, lint_levels, source: source.into(), edits, frame })
    }

    pub fn paste(&self) -> Paste {
        let own = format!("{}\n", self.all_edits().apply(&self.source).trim_end());
        Paste {
            own_lines: own.lines().count(),
            crates: crates_in(&own),
            text: own + &self.frame.text,
            ..self.frame.clone()
        }
    }

    /// The paste's text, with the decoys of these parts where the parts were.
    pub fn with_decoys(&self, ids: &[usize]) -> String {
        let mut edits = self.all_edits();
        for &id in ids {
            // An entry of a `use` has its decoy before the whole `use`.
            let is_in_use = |id: &usize| self.parts[*id].kind == PartKind::Import;
            let whole = outwards(&self.parts, id).take_while(is_in_use).last().unwrap_or(id);
            edits.at(
                self.parts[whole].range.start,
                self.parts[id].decoy.clone().unwrap_or_default(),
            );
        }
        edits.apply(&self.source) + &self.frame.text
    }

    /// The innermost part that holds this byte of the paste.
    pub fn part_at(&self, byte: usize) -> Option<usize> {
        let at = self.all_edits().origin(&self.source, byte);
        self.parts.iter().rposition(|part| part.range.contains(&at))
    }

    fn all_edits(&self) -> Splices {
        let mut edits = self.edits.clone();
        // A `use` goes with the last entry between its braces. So this notes, for each part that has
        // others in it, whether one of them stays.
        let mut is_filled = vec![None; self.parts.len()];
        for (id, part) in self.parts.iter().enumerate().rev() {
            let is_gone =
                part.is_gone || part.kind == PartKind::Import && is_filled[id] == Some(false);
            if is_gone {
                edits.replace(part.range.clone(), "");
            } else if part.needs_lint_levels {
                edits.at(part.range.start, &self.lint_levels);
            }
            if let Some(parent) = part.parent {
                *is_filled[parent].get_or_insert(false) |= !is_gone;
            }
        }
        edits
    }
}

/// The `cfg` conditions on which the choice of function depends.
fn open_conditions(inventory: &Inventory, chosen: &[EntryPoint]) -> Vec<String> {
    let is_sure = |entry: &EntryPoint| {
        entry.function.scope.conditions.is_empty() && entry.version().is_none()
    };
    if chosen.iter().all(is_sure) {
        return Vec::new();
    }
    let versions =
        Problem::ALL.into_iter().flat_map(|problem| EntryPoint::versions(inventory, problem));
    let of_exports = inventory.exports.iter().flat_map(|export| &export.conditions);
    versions
        .flat_map(|version| &version.function.scope.conditions)
        .chain(of_exports)
        .cloned()
        .collect()
}

/// An attribute that may keep a lint from being an error, written for one item.
fn lint_level(attribute: &syn::Attribute) -> Option<String> {
    let list = attribute.meta.require_list().ok()?;
    let is_lenient = ["allow", "expect", "warn"].iter().any(|level| list.path.is_ident(level));
    is_lenient.then(|| format!("#[allow({})] ", list.tokens))
}

/// The crates of LeetCode's that start a path or an import, and are not modules of the file.
fn crates_in(text: &str) -> Vec<&'static Crate> {
    if !CRATES.iter().any(|known| text.contains(known.name)) {
        return Vec::new();
    }
    let tokens = syntax::tokens(text);
    let has = |run: &[&str]| syntax::find(&tokens, run).is_some();
    let is_used = |&&Crate { name, .. }: &&Crate| {
        (has(&[name, ":", ":"]) || has(&["use", name]) || has(&["crate", name]))
            && !has(&["mod", name])
    };
    CRATES.iter().filter(is_used).collect()
}

/// Tells a function in a place where LeetCode cannot call it from no function at all.
fn why_no_function(file: &syn::File) -> NoPaste {
    let words = syntax::words(file);
    let found = words.windows(2).find(|pair| pair[0] == "fn" && is_problem(&pair[1]));
    found.map_or(NoPaste::NoFunction, |pair| NoPaste::OutOfReach(pair[1].span().start().line))
}
