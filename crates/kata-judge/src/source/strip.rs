//! The rule for a paste: what belongs to the repository, and is not reached from the function, is
//! left out.
//!
//! Tests and `main` belong to the repository. So does a part that names something which is neither
//! in the file nor on LeetCode, a part that needs such a part, and a function that only they call.

use std::collections::HashSet;

use proc_macro2::Ident;
use syn::{Item, TraitItem};

use super::edit::Edit;
use super::links::Links;
use super::outline::{Id, Kind, Module, Part};
use super::resolve::{Names, Target, is_library};
use super::syntax::NoPaste;

/// The source without the text of a first line such as `#!/usr/bin/env rust-script`.
pub(super) fn shebang(source: &str) -> &str {
    if source.starts_with("#!/") { source.trim_start_matches(|c| c != '\n') } else { source }
}

/// The roots, and all the parts that they need.
pub(super) fn reached(names: &Names, links: &[Links], mut roots: Vec<Id>) -> HashSet<Id> {
    let mut reached = HashSet::new();
    while let Some(id) = roots.pop() {
        if !is_never_pasted(names, id) && reached.insert(id) {
            roots.extend(&links[id].needs);
        }
    }
    reached
}

/// The parts that the rule leaves out.
pub(super) fn left_out(names: &Names, links: &[Links], reached: &HashSet<Id>) -> HashSet<Id> {
    let parts = names.parts;
    let mut children = vec![Vec::new(); parts.len()];
    for (id, part) in parts.iter().enumerate() {
        part.parent.into_iter().for_each(|parent| children[parent].push(id));
    }
    let mut out = HashSet::new();
    loop {
        let (gone, staying): (Vec<Id>, Vec<Id>) = (0..parts.len()).partition(|id| out.contains(id));
        let only_for_gone = &words_in(parts, &gone) - &words_in(parts, &staying);
        let belongs_to_repository = |&id: &Id| {
            let (part, children) = (&parts[id], &children[id]);
            let is_helper = part.signature().is_some() && !part.is_in_trait_impl();
            let is_hollow = match part.kind {
                Kind::Item(Item::Impl(block)) if block.trait_.is_some() => {
                    children.iter().any(|&child| out.contains(&child) && !parts[child].is_test)
                }
                _ => !children.is_empty() && children.iter().all(|child| out.contains(child)),
            };
            is_never_pasted(names, id)
                || links[id].needs_repository
                || links[id].needs.iter().any(|need| out.contains(need))
                || is_helper && part.name.as_ref().is_some_and(|name| only_for_gone.contains(name))
                || is_hollow
        };
        let unreached = staying.into_iter().filter(|id| !reached.contains(id));
        let more: Vec<Id> = unreached.filter(belongs_to_repository).collect();
        if more.is_empty() {
            return out;
        }
        out.extend(more);
    }
}

/// The last word of each path in these parts, apart from a function's calls to itself.
fn words_in<'a>(parts: &'a [Part], ids: &[Id]) -> HashSet<&'a Ident> {
    let words = ids.iter().map(|&id| &parts[id]).flat_map(|part| {
        let words = part.mentions.iter().filter_map(|mention| mention.path.last());
        words.filter(|&word| part.name.as_ref() != Some(word) || part.is_in_trait_impl())
    });
    words.collect()
}

/// Tests, and what LeetCode supplies in the file's place: `main`, `Solution` and the prelude.
fn is_never_pasted(names: &Names, id: Id) -> bool {
    let part = &names.parts[id];
    let is_main = part.is_named("main") && matches!(part.kind, Kind::Item(Item::Fn(_)));
    let is_supplied = part.is_named("Solution") || part.name.as_ref().is_some_and(is_library);
    part.is_test
        || part.module == Module::Top && (is_main || part.is_named("Solution"))
        || is_supplied && names.targets[id] == Target::Repository
}

/// Refuses a `Solution` of the file's own that LeetCode's cannot stand in for.
pub(super) fn check_solution(parts: &[Part]) -> Result<(), NoPaste> {
    let is_provided =
        |member: &TraitItem| matches!(member, TraitItem::Fn(f) if f.default.is_some());
    for part in parts.iter().filter(|part| part.module == Module::Top) {
        let Some(name) = part.name.as_ref().filter(|&name| name == "Solution") else { continue };
        let line = name.span().start().line;
        let form = match part.kind {
            Kind::Item(Item::Struct(it)) if !it.fields.is_empty() => {
                return Err(NoPaste::Fields(line));
            }
            Kind::Item(Item::Enum(it)) if !it.variants.is_empty() => "an enum with variants",
            Kind::Item(Item::Trait(it)) if it.items.iter().any(is_provided) => {
                "a trait with provided methods"
            }
            Kind::Item(Item::Mod(_)) => "a module",
            _ => continue,
        };
        return Err(NoPaste::NameTaken { line, form });
    }
    Ok(())
}

/// The edits that take a part out. Its doc comments stay, as plain ones.
pub(super) fn remove(source: &str, part: &Part) -> Vec<Edit> {
    let attributes = part.attributes.iter().map(|attribute| Edit::demote(source, attribute));
    attributes.chain([Edit::erase(part.range.clone())]).collect()
}
