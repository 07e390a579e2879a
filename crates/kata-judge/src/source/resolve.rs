//! Follows a path to what it names: in the file, on LeetCode, or in the repository around the file.

use std::collections::HashMap;

use proc_macro2::Ident;
use syn::{Item, Type};

use super::crates::CRATES;
use super::mentions::words;
use super::outline::{Id, Kind, Module, Part};

/// An import may lead to another. Chains of up to this length are followed.
const LONGEST_CHAIN: usize = 8;

/// The names that need no import: crates, tools, types, traits, functions and macros. The last
/// two macros are those that `#[macro_use] extern crate itertools` brings.
const PRELUDE: &str = "std core alloc clippy diagnostic rustfmt \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    Box Option Some None Result Ok Err String Vec Self \
    AsMut AsRef Clone Copy Debug Default DoubleEndedIterator Drop Eq ExactSizeIterator Extend Fn \
    FnMut FnOnce From FromIterator Hash Into IntoIterator Iterator Ord PartialEq PartialOrd Send \
    Sized Sync ToOwned ToString TryFrom TryInto Unpin align_of drop size_of size_of_val \
    assert assert_eq assert_ne cfg column concat dbg debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln file format format_args is_x86_feature_detected line macro_rules matches panic \
    print println stringify thread_local todo unimplemented unreachable vec write writeln \
    compile_error env module_path option_env iproduct izip";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Module(Module),
    /// Any other item of the file.
    Item(Id),
    /// The struct that LeetCode declares at the top level.
    Solution,
    /// Something in `std` or in one of LeetCode's crates.
    Library,
    Repository,
    Unknown,
}

pub(super) struct Names<'a> {
    pub parts: &'a [Part<'a>],
    /// What each part stands for. An `impl` stands for its type.
    pub targets: Vec<Target>,
    by_name: HashMap<&'a Ident, Vec<Id>>,
    /// The parts that bring in names without listing them: globs, and calls of macros.
    wildcards: HashMap<Module, Vec<Id>>,
}

impl<'a> Names<'a> {
    pub(super) fn new(parts: &'a [Part<'a>]) -> Names<'a> {
        let targets = vec![Target::Unknown; parts.len()];
        let mut names =
            Names { parts, targets, by_name: HashMap::new(), wildcards: HashMap::new() };
        for (id, part) in parts.iter().enumerate() {
            if let Some(name) = &part.name {
                names.by_name.entry(name).or_default().push(id);
            } else if matches!(part.kind, Kind::Glob(_) | Kind::Item(Item::Macro(_))) {
                names.wildcards.entry(part.module).or_default().push(id);
            }
        }
        for _ in 0..=LONGEST_CHAIN {
            names.targets = (0..parts.len()).map(|id| names.stands_for(id)).collect();
        }
        names
    }

    fn stands_for(&self, id: Id) -> Target {
        let part = &self.parts[id];
        let follow = |path: &[Ident]| self.follow(part.module, path, &mut Vec::new());
        match &part.kind {
            Kind::Item(Item::Mod(module)) if module.content.is_none() => Target::Repository,
            Kind::Item(Item::Mod(_)) => Target::Module(Module::Inline(id)),
            Kind::Item(Item::ExternCrate(name)) if is_library(&name.ident) => Target::Library,
            Kind::Item(Item::ExternCrate(_)) => Target::Repository,
            Kind::Item(Item::Impl(block)) | &Kind::Member(block, _) => match &*block.self_ty {
                Type::Path(name) => match (follow(&words(&name.path)), name.path.segments.last()) {
                    (Target::Repository | Target::Unknown, Some(last))
                        if last.ident == "Solution" =>
                    {
                        Target::Solution
                    }
                    (target, _) => target,
                },
                _ => Target::Unknown,
            },
            Kind::Import(path) | Kind::Glob(path) => match follow(path) {
                Target::Unknown => Target::Repository,
                // `use crate::*` at the top level means a crate that the file is only a part of.
                Target::Module(module) if module == part.module => Target::Repository,
                target => target,
            },
            _ => Target::Item(id),
        }
    }

    pub(super) fn named(&self, name: &Ident) -> impl Iterator<Item = Id> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// Follows a path as far as modules go, and adds the parts that it passes to `trail`.
    pub(super) fn follow(&self, mut module: Module, path: &[Ident], trail: &mut Vec<Id>) -> Target {
        for (step, name) in path.iter().enumerate() {
            let target = match (name.to_string().as_str(), module) {
                ("crate", _) => Target::Module(Module::Top),
                ("self", _) => Target::Module(module),
                ("super", Module::Top) => Target::Repository,
                ("super", Module::Inline(id)) => Target::Module(self.parts[id].module),
                _ => self.find(module, name, trail),
            };
            match target {
                Target::Module(next) => module = next,
                Target::Unknown if step > 0 => return Target::Repository,
                Target::Unknown if is_library(name) => return Target::Library,
                _ => return target,
            }
        }
        Target::Module(module)
    }

    fn find(&self, from: Module, name: &Ident, trail: &mut Vec<Id>) -> Target {
        for module in self.in_sight(from) {
            let found = self.named(name).filter(|&id| {
                self.parts[id].module == module && !matches!(self.parts[id].kind, Kind::Member(..))
            });
            if module == Module::Top && name == "Solution" {
                trail.extend(found.filter(|&id| self.is_trait(id)));
                return Target::Solution;
            }
            // A function and an imported macro may share a name. The file's own is then meant.
            let found = found.filter(|&id| self.targets[id] != Target::Unknown);
            let found =
                least(found, |id| (self.parts[id].is_test, self.targets[id] == Target::Repository));
            trail.extend(&found);
            let targets = found.into_iter().map(|id| self.targets[id]);
            if let Some(target) = targets.min_by_key(|target| !matches!(target, Target::Module(_)))
            {
                return target;
            }
        }
        Target::Unknown
    }

    pub(super) fn is_trait(&self, id: Id) -> bool {
        matches!(self.parts[id].kind, Kind::Item(Item::Trait(_)))
    }

    /// Where names may come from that the file does not declare.
    pub(super) fn unlisted_sources(&self, module: Module) -> Vec<Target> {
        let sources = self.in_sight(module).into_iter().flat_map(|module| self.wildcards(module));
        sources.filter(|source| !matches!(source, Target::Module(_))).collect()
    }

    /// A module, and then those whose names its globs import.
    fn in_sight(&self, module: Module) -> Vec<Module> {
        let (mut modules, mut next) = (vec![module], 0);
        while let Some(&module) = modules.get(next) {
            for source in self.wildcards(module) {
                if let Target::Module(source) = source
                    && !modules.contains(&source)
                {
                    modules.push(source);
                }
            }
            next += 1;
        }
        modules
    }

    fn wildcards(&self, module: Module) -> impl Iterator<Item = Target> {
        self.wildcards.get(&module).into_iter().flatten().map(|&id| self.targets[id])
    }
}

/// Whether LeetCode knows the name without an import.
pub(super) fn is_library(name: &Ident) -> bool {
    let name = name.to_string();
    PRELUDE.split(' ').chain(CRATES.iter().map(|known| known.name)).any(|known| known == name)
}

/// All the parts that share the least key.
pub(super) fn least<K: Ord>(parts: impl Iterator<Item = Id>, key: impl Fn(Id) -> K) -> Vec<Id> {
    let mut parts: Vec<Id> = parts.collect();
    let least = parts.iter().map(|&id| key(id)).min();
    parts.retain(|&id| Some(key(id)) == least);
    parts
}
