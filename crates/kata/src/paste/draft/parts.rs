//! Cuts a file into parts: the pieces that a paste keeps or leaves out, each as a whole.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::Visit;
use syn::{Attribute, ImplItem, Item, ItemImpl, ItemMod, Signature, Type, UseTree};

use super::mentions::{Mention, Reader, Role, segments};
use crate::paste::edit::{Edits, bytes};
use crate::paste::syntax::words;
use crate::problem::Problem;

/// A part's place in the list of parts.
pub(super) type Id = usize;

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Item(&'a Item),
    Member(&'a ItemImpl, &'a ImplItem),
    /// A `use`, an entry between its braces, an `extern crate` or a `mod other;`.
    Import,
}

pub(super) struct Part<'a> {
    pub kind: Kind<'a>,
    pub name: Option<Ident>,
    pub scope: Scope,
    pub attributes: Vec<Attribute>,
    /// Where it is, after its attributes.
    pub range: Range<usize>,
    pub words: Vec<Ident>,
    pub mentions: Vec<Mention>,
    /// Whether it may bring in names without listing them, as a glob or a macro's call does.
    pub is_wildcard: bool,
    /// Tests, and what LeetCode has in the file's place: `main` and `Solution`. No word means them.
    pub is_never_pasted: bool,
}

/// Where a part stands.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The module, `impl` or `use` that it is written in.
    pub parent: Option<Id>,
    /// The inline module that it is in, and how many there are around it.
    pub module: Option<Id>,
    pub depth: usize,
    /// The name of its `impl`'s type, or else of its module.
    pub owner: Option<Ident>,
    /// The depth of the nearest `Solution` that the file declares.
    pub own_solution: Option<usize>,
}

impl Scope {
    /// Where a path has the `Solution` that LeetCode's stands in for. If the file has one of its
    /// own, `crate::other::Solution::f` calls on another file's.
    pub fn leetcodes_solution(&self, path: &[Ident]) -> Option<usize> {
        let at = path.iter().position(|word| word == "Solution")?;
        let is_rooted = path[0] == "crate" || path[0] == "super";
        let is_another = self.own_solution.is_some() && at + 1 < path.len();
        (self.own_solution.unwrap_or(0) == 0 && (at == 0 || is_rooted && !is_another)).then_some(at)
    }
}

impl<'a> Part<'a> {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| own == name)
    }

    pub fn signature(&self) -> Option<&'a Signature> {
        match self.kind {
            Kind::Item(Item::Fn(function)) => Some(&function.sig),
            Kind::Member(_, ImplItem::Fn(function)) => Some(&function.sig),
            _ => None,
        }
    }

    /// The `impl` that it is, or is a member of.
    pub fn block(&self) -> Option<&'a ItemImpl> {
        match self.kind {
            Kind::Item(Item::Impl(block)) | Kind::Member(block, _) => Some(block),
            _ => None,
        }
    }

    pub fn trait_path(&self) -> Option<&'a syn::Path> {
        self.block()?.trait_.as_ref().map(|(path, _)| path)
    }

    pub fn is_import(&self) -> bool {
        matches!(self.kind, Kind::Import)
    }

    /// Its name, if it is a function that can only be called by that name.
    pub fn helper_name(&self) -> Option<&Ident> {
        self.signature().filter(|_| self.trait_path().is_none()).map(|it| &it.ident)
    }

    /// Whether its `impl` has a problem's function.
    pub fn solves(&self) -> bool {
        let mut members = self.block().into_iter().flat_map(|block| &block.items);
        members.any(|member| matches!(member, ImplItem::Fn(f) if is_problem(&f.sig.ident)))
    }

    fn set_name(&mut self, name: Option<Ident>) {
        self.name = name;
        self.is_never_pasted |= self.is_named("main") && self.scope.parent.is_none()
            || self.is_named("Solution") && self.scope.own_solution.unwrap_or(0) == 0;
    }
}

/// The parts, and the edits that any of them needs if it stays.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub parts: Vec<Part<'a>>,
    pub edits: Edits,
}

impl<'a> Outline<'a> {
    pub fn add_items(&mut self, items: &'a [Item], mut scope: Scope) {
        if items.iter().filter_map(name_of).any(|name| name == "Solution") {
            scope.own_solution = Some(scope.depth);
        }
        items.iter().for_each(|item| self.add_item(item, &scope));
    }

    fn add_item(&mut self, item: &'a Item, scope: &Scope) {
        let kind = match item {
            Item::Use(_) | Item::ExternCrate(_) => Kind::Import,
            Item::Mod(ItemMod { content: None, .. }) => Kind::Import,
            _ => Kind::Item(item),
        };
        let id = self.add(kind, item, scope);
        self.parts[id].set_name(name_of(item));
        self.parts[id].is_wildcard = matches!(item, Item::Macro(call) if call.ident.is_none());
        let mut inside = Scope { parent: Some(id), ..scope.clone() };
        match item {
            _ if self.parts[id].is_never_pasted => {}
            Item::Mod(module @ ItemMod { content: Some((_, items)), .. }) => {
                self.read(id, |reader| reader.visit_visibility(&module.vis));
                (inside.module, inside.owner) = (Some(id), Some(module.ident.clone()));
                inside.depth += 1;
                self.add_items(items, inside);
            }
            Item::Impl(block) => {
                self.read(id, |reader| {
                    reader.visit_generics(&block.generics);
                    block.trait_.iter().for_each(|(path, _)| reader.visit_path(path));
                    reader.visit_type(&block.self_ty);
                });
                inside.owner = type_path(block).pop();
                block.items.iter().for_each(|member| self.add_member(block, member, &inside));
            }
            Item::Use(import) => {
                self.read(id, |reader| reader.visit_visibility(&import.vis));
                self.add_imports(&import.tree, Vec::new(), id);
            }
            Item::ExternCrate(name) => {
                self.read(id, |reader| reader.add(&name.ident, Role::Module))
            }
            Item::Mod(_) => self.read(id, |reader| reader.add_repository()),
            _ => self.read(id, |reader| reader.visit_item(item)),
        }
    }

    fn add_member(&mut self, block: &'a ItemImpl, member: &'a ImplItem, scope: &Scope) {
        let id = self.add(Kind::Member(block, member), member, scope);
        self.parts[id].name = first_name(member);
        self.read(id, |reader| {
            reader.visit_generics(&block.generics);
            reader.visit_impl_item(member);
        });
    }

    fn add_imports(&mut self, tree: &UseTree, mut path: Vec<Ident>, id: Id) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.clone());
                return self.add_imports(&step.tree, path, id);
            }
            UseTree::Group(group) => {
                let inside = Scope { parent: Some(id), ..self.parts[id].scope.clone() };
                for entry in group.items.pairs() {
                    let child = self.add(Kind::Import, &entry, &inside);
                    self.add_imports(entry.value(), path.clone(), child);
                }
                return;
            }
            UseTree::Glob(_) => {}
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.extend((ident != "self").then(|| ident.clone()));
                let name = words(tree).pop().filter(|word| word != "self");
                self.parts[id].set_name(name.or(path.last().cloned()));
            }
        }
        self.read(id, |reader| reader.add_path(&path, Role::Module));
        // An inline module's `use super::*` mentions nothing, and brings only the file's own names.
        let part = &mut self.parts[id];
        part.is_wildcard = part.name.is_none() && !part.mentions.is_empty();
    }

    fn add(&mut self, kind: Kind<'a>, syntax: &impl ToTokens, scope: &Scope) -> Id {
        let split = |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse()?));
        let (attributes, rest): (_, TokenStream) =
            split.parse2(syntax.to_token_stream()).expect("syn prints what it can parse");
        // The words of a part with parts inside it are theirs.
        scope.parent.into_iter().for_each(|parent| self.parts[parent].words.clear());
        self.parts.push(Part {
            kind,
            name: None,
            scope: scope.clone(),
            is_never_pasted: attributes.iter().any(marks_a_test),
            attributes,
            range: bytes(&rest),
            words: words(&rest),
            mentions: Vec::new(),
            is_wildcard: false,
        });
        self.parts.len() - 1
    }

    fn read(&mut self, id: Id, walk: impl FnOnce(&mut Reader)) {
        Reader::read(&mut self.parts[id], &mut self.edits, walk);
    }
}

pub(super) fn is_problem(name: &Ident) -> bool {
    Problem::ALL.iter().any(|problem| name == problem.spec().function)
}

/// The path of an `impl`'s type, if it has one.
pub(super) fn type_path(block: &ItemImpl) -> Vec<Ident> {
    if let Type::Path(name) = &*block.self_ty { segments(&name.path) } else { Vec::new() }
}

/// The name that an item declares, unless it is a `use`.
pub(super) fn name_of(item: &Item) -> Option<Ident> {
    match item {
        Item::Impl(_) | Item::Use(_) => None,
        Item::ExternCrate(_) => words(item).pop(),
        Item::Macro(item) => item.ident.clone(),
        _ => first_name(item),
    }
}

/// The first word outside brackets that is not a keyword.
fn first_name(syntax: &impl ToTokens) -> Option<Ident> {
    syntax.to_token_stream().into_iter().find_map(|token| syn::parse2(token.into()).ok())
}

/// `#[cfg(test)]`, `#[test]`, and its kin such as `#[rstest]`, `#[test_case]` and `#[bench]`.
fn marks_a_test(attribute: &Attribute) -> bool {
    let name = segments(attribute.path()).pop().map(|last| last.to_string()).unwrap_or_default();
    let mut required = words(attribute).into_iter().take_while(|it| it != "not" && it != "any");
    name == "cfg" && required.any(|word| word == "test")
        || name.contains("test")
        || ["bench", "fixture", "quickcheck"].contains(&&*name)
}
