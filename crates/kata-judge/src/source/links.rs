//! What each part needs: other parts, LeetCode's crates, or the repository.

use std::ops::Range;

use proc_macro2::Ident;
use syn::{ImplItem, Item, ItemImpl};

use super::crates::{CRATES, Crate};
use super::edit::{Edit, bytes};
use super::mentions::{Mention, Role, is_capitalised, words};
use super::outline::{Id, Kind, Module};
use super::resolve::{Names, Target, is_library, least};
use crate::base::names::Problem;

#[derive(Default)]
pub(super) struct Links {
    pub needs: Vec<Id>,
    pub needs_repository: bool,
    pub crates: Vec<&'static Crate>,
    /// What the part must say instead, once there is no repository around it.
    pub edits: Vec<Edit>,
}

impl Links {
    pub(super) fn of(names: &Names, id: Id) -> Links {
        let part = &names.parts[id];
        let mut links = Links { needs: part.parent.into_iter().collect(), ..Links::default() };
        let mut unwanted = 0..0;
        match &part.kind {
            Kind::Import(path) | Kind::Glob(path) if !path.is_empty() => {
                let target = names.follow(part.module, path, &mut links.needs);
                links.note_crate(target, &path[0]);
            }
            Kind::Item(Item::ExternCrate(name)) => links.note_crate(Target::Library, &name.ident),
            Kind::Item(Item::Impl(block)) | &Kind::Member(block, _) => {
                if let Some(range) = lost_trait(names, part.module, block) {
                    links.needs_repository = true;
                    links.edits.push(Edit::erase(range.clone()));
                    unwanted = range;
                }
            }
            _ => {}
        }
        links.needs_repository |= names.targets[id] == Target::Repository;
        for mention in &part.mentions {
            if !unwanted.contains(&bytes(&mention.path[0]).start) {
                links.add(names, id, mention);
            }
        }
        links
    }

    fn add(&mut self, names: &Names, id: Id, Mention { path, role }: &Mention) {
        let (module, first, last) = (names.parts[id].module, &path[0], &path[path.len() - 1]);
        let mut trail = Vec::new();
        let mut target = match role {
            Role::Local => return,
            Role::Method => return self.needs.extend(members(names, module, last, None)),
            // An import such as `pretty_assertions::assert_eq` only stands in for std's macro.
            Role::Macro if path.len() == 1 && is_library(first) => Target::Library,
            _ if first == "Self" => return self.add_member(names, id, path, names.targets[id]),
            _ => names.follow(module, path, &mut trail),
        };
        if matches!(target, Target::Repository | Target::Unknown) {
            if *role == Role::Visibility {
                return self
                    .edits
                    .push(Edit::replace(bytes(first).start..bytes(last).end, "crate"));
            }
            if let Some(solution) = leetcodes_solution(names, path) {
                let prefix = if module == Module::Top { "" } else { "crate::" };
                self.edits.push(Edit::replace(bytes(first).start..bytes(solution).start, prefix));
                (target, trail) = (Target::Solution, Vec::new());
            }
        }
        if *role == Role::Macro {
            // A macro is in scope for all the text after it, whatever the module.
            let is_macro = |&id: &Id| matches!(names.parts[id].kind, Kind::Item(Item::Macro(_)));
            if let Some(rules) = names.named(last).find(is_macro) {
                return self.needs.push(rules);
            }
        }
        if path.len() > 1 {
            self.add_member(names, id, path, target);
            self.note_crate(target, first);
        }
        self.needs.extend(trail);
        self.needs_repository |= match target {
            Target::Repository => true,
            Target::Unknown => is_from_repository(names, id, path, *role),
            _ => false,
        };
    }

    /// A repository may give its `Solution` more functions, in other files or by a `derive`.
    fn add_member(&mut self, names: &Names, id: Id, path: &[Ident], owner: Target) {
        let [_, .., name] = path else { return };
        let part = &names.parts[id];
        self.needs.extend(members(names, part.module, name, Some(owner)));
        let is_elsewhere = name != "Solution" && names.named(name).next().is_none();
        self.needs_repository |=
            owner == Target::Solution && is_elsewhere && !part.is_in_trait_impl();
    }

    fn note_crate(&mut self, target: Target, name: &Ident) {
        self.crates
            .extend(CRATES.iter().find(|known| target == Target::Library && name == known.name));
    }
}

/// Whether a name that the file does not declare is the repository's, and not a mistake.
fn is_from_repository(names: &Names, id: Id, path: &[Ident], role: Role) -> bool {
    let part = &names.parts[id];
    let sources = names.unlisted_sources(part.module);
    let has_no_other_source = sources.iter().all(|&source| source == Target::Repository);
    let starts_with_a_crate = path.len() > 1 && !is_capitalised(&path[0]);
    match role {
        // `#[macro_use]` in any other file can bring a macro into this one.
        Role::Macro => true,
        Role::Import => starts_with_a_crate,
        Role::Code if !starts_with_a_crate => has_no_other_source && !sources.is_empty(),
        Role::Code => has_no_other_source,
        // An import inside the part may have declared the first word.
        _ => {
            starts_with_a_crate
                && has_no_other_source
                && part.mentions.iter().all(|other| other.role != Role::Import)
        }
    }
}

/// The `Solution` in a path such as `super::Solution::solve`, if LeetCode's takes its place. A file
/// with a struct of that name calls on another one in this way.
fn leetcodes_solution<'a>(names: &Names, path: &'a [Ident]) -> Option<&'a Ident> {
    let at = path.iter().position(|word| word == "Solution")?;
    let is_struct = |id: Id| matches!(names.parts[id].kind, Kind::Item(Item::Struct(_)));
    let is_another = at > 0 && at + 1 < path.len() && names.named(&path[at]).any(is_struct);
    (!is_another).then_some(&path[at])
}

/// The members of `impl`s that `Owner::name` may mean, or `.name()` if there is no owner.
fn members(names: &Names, from: Module, name: &Ident, owner: Option<Target>) -> Vec<Id> {
    let found = names.named(name).filter(|&id| {
        let part = &names.parts[id];
        let is_method = part.signature().is_some_and(|signature| signature.receiver().is_some());
        matches!(part.kind, Kind::Member(block, _) if block.trait_.is_none() || solves(block))
            && !part.is_test
            && owner.map_or(is_method, |owner| owner == names.targets[id])
    });
    least(found, |id| {
        let part = &names.parts[id];
        (part.module != from, part.is_in_trait_impl())
    })
}

/// Where `Trait for` stands in an `impl` with a problem's function, if the paste lacks that trait.
pub(super) fn lost_trait(names: &Names, module: Module, block: &ItemImpl) -> Option<Range<usize>> {
    let (path, _) = block.trait_.as_ref()?;
    let target = names.follow(module, &words(path), &mut Vec::new());
    let is_own = matches!(target, Target::Item(id) if !names.parts[id].is_test);
    (!is_own && solves(block)).then(|| bytes(path).start..bytes(&block.self_ty).start)
}

fn solves(block: &ItemImpl) -> bool {
    let is_problem =
        |name: &Ident| Problem::ALL.iter().any(|problem| name == problem.spec().function);
    block.items.iter().any(|member| matches!(member, ImplItem::Fn(f) if is_problem(&f.sig.ident)))
}
