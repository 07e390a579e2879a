//! Cuts a file into parts: the pieces that a paste keeps or leaves out, each as a whole.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemImpl, Meta, Signature, Token, UseTree};

use super::edit::bytes;
use super::mentions::{Mention, Mentions, name_of};

/// A part's place in the list of parts.
pub(super) type Id = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Module {
    Top,
    Inline(Id),
}

pub(super) enum Kind<'a> {
    Item(&'a Item),
    Member(&'a ItemImpl, &'a ImplItem),
    /// An entry between the braces of a `use`. The imports in it are its children.
    Branch,
    /// One imported name, with its whole path.
    Import(Vec<Ident>),
    /// An import that ends in `*`.
    Glob(Vec<Ident>),
}

pub(super) struct Part<'a> {
    pub kind: Kind<'a>,
    pub name: Option<Ident>,
    /// The part that it is written in, which comes before it in the list.
    pub parent: Option<Id>,
    pub module: Module,
    pub attributes: Vec<Attribute>,
    /// Where it is, after its attributes.
    pub range: Range<usize>,
    /// Whether it is compiled only for tests.
    pub is_test: bool,
    /// The names that it uses, apart from those that its children use.
    pub mentions: Vec<Mention>,
}

impl<'a> Part<'a> {
    pub(super) fn signature(&self) -> Option<&'a Signature> {
        match self.kind {
            Kind::Item(Item::Fn(function)) => Some(&function.sig),
            Kind::Member(_, ImplItem::Fn(function)) => Some(&function.sig),
            _ => None,
        }
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| own == name)
    }

    pub(super) fn is_in_trait_impl(&self) -> bool {
        matches!(self.kind, Kind::Member(block, _) if block.trait_.is_some())
    }
}

pub(super) fn parts(file: &syn::File) -> Vec<Part<'_>> {
    let mut outline = Outline(Vec::new());
    file.items.iter().for_each(|item| outline.add_item(item, None));
    outline.0
}

struct Outline<'a>(Vec<Part<'a>>);

impl<'a> Outline<'a> {
    fn add(&mut self, kind: Kind<'a>, syntax: &impl ToTokens, parent: Option<Id>) -> Id {
        let split = |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse()?));
        let (attributes, rest): (_, TokenStream) =
            split.parse2(syntax.to_token_stream()).expect("syn prints what it can parse");
        let module = parent.map_or(Module::Top, |parent| match self.0[parent].kind {
            Kind::Item(Item::Mod(_)) => Module::Inline(parent),
            _ => self.0[parent].module,
        });
        let is_test =
            attributes.iter().any(marks_a_test) || parent.is_some_and(|p| self.0[p].is_test);
        let (name, range, mentions) = (None, bytes(&rest), Vec::new());
        self.0.push(Part { kind, name, parent, module, attributes, range, is_test, mentions });
        self.0.len() - 1
    }

    fn add_item(&mut self, item: &'a Item, parent: Option<Id>) {
        let id = self.add(Kind::Item(item), item, parent);
        self.0[id].name = name_of(item).cloned();
        self.0[id].mentions = Mentions::of(|found| match item {
            Item::Mod(module) => {
                found.visit_visibility(&module.vis);
                self.0[id].is_test |= module.attrs.iter().any(marks_a_test);
                let items = module.content.iter().flat_map(|(_, items)| items);
                items.for_each(|item| self.add_item(item, Some(id)));
            }
            Item::Impl(block) => {
                found.visit_generics(&block.generics);
                block.trait_.iter().for_each(|(path, _)| found.visit_path(path));
                found.visit_type(&block.self_ty);
                block.items.iter().for_each(|member| self.add_member(block, member, id));
            }
            Item::Use(import) => {
                found.visit_visibility(&import.vis);
                self.add_imports(&import.tree, Vec::new(), id);
            }
            _ => visit::visit_item(found, item),
        });
    }

    fn add_member(&mut self, block: &'a ItemImpl, member: &'a ImplItem, parent: Id) {
        let id = self.add(Kind::Member(block, member), member, Some(parent));
        self.0[id].name = match member {
            ImplItem::Const(constant) => Some(constant.ident.clone()),
            ImplItem::Fn(function) => Some(function.sig.ident.clone()),
            _ => None,
        };
        self.0[id].mentions = Mentions::of(|found| {
            found.visit_generics(&block.generics);
            found.visit_impl_item(member);
        });
    }

    fn add_imports(&mut self, tree: &UseTree, mut path: Vec<Ident>, parent: Id) {
        let (last, new_name) = match tree {
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(&name.rename)),
            UseTree::Glob(_) => {
                self.add(Kind::Glob(path), tree, Some(parent));
                return;
            }
            UseTree::Path(step) => {
                path.push(step.ident.clone());
                return self.add_imports(&step.tree, path, parent);
            }
            UseTree::Group(group) => {
                for entry in group.items.pairs() {
                    let branch = self.add(Kind::Branch, &entry, Some(parent));
                    self.add_imports(entry.value(), path.clone(), branch);
                }
                return;
            }
        };
        if last != "self" {
            path.push(last.clone());
        }
        let name = new_name.or(path.last()).cloned();
        let id = self.add(Kind::Import(path), tree, Some(parent));
        self.0[id].name = name;
    }
}

/// `#[cfg(test)]`, `#[test]`, and its kin such as `#[rstest]`, `#[test_case]` and `#[bench]`.
fn marks_a_test(attribute: &Attribute) -> bool {
    let name = attribute.path().segments.last().map(|last| last.ident.to_string());
    match name.as_deref().unwrap_or_default() {
        "cfg" => attribute.parse_args().is_ok_and(|condition| requires_test(&condition)),
        name => name.contains("test") || ["bench", "fixture", "quickcheck"].contains(&name),
    }
}

fn requires_test(condition: &Meta) -> bool {
    let Meta::List(list) = condition else { return condition.path().is_ident("test") };
    let terms = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let terms = terms.unwrap_or_default();
    list.path.is_ident("all") && terms.iter().any(requires_test)
        || list.path.is_ident("any") && terms.iter().all(requires_test)
}
