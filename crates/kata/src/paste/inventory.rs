//! Cuts a file into parts, and lists its functions and exports. It also takes out what no paste
//! can have: tests, `main`, `Solution` itself and the modules in other files.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemImpl, ItemMod, Signature, TraitItem, UseTree};

use super::part::{Part, PartKind};
use super::splice::{Splices, bytes};
use super::syntax::{NoPaste, segments, type_path, words};
use crate::problem::Problem;
use crate::run::libraries::CRATES;

/// Where an item stands.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub parent: Option<usize>,
    /// The inline modules around it, from the outermost in.
    pub modules: Vec<&'a ItemMod>,
    pub block: Option<&'a ItemImpl>,
    /// Whether its `impl` has a problem's function, and is of a trait that the paste lacks.
    pub has_lost_trait: bool,
    /// Whether one of those modules declares a `Solution`, which then is not LeetCode's.
    pub has_own_solution: bool,
    /// The `cfg(...)` of each attribute that could turn it off.
    pub conditions: Vec<String>,
}

pub struct Function<'a> {
    pub part: usize,
    pub scope: Scope<'a>,
    pub visibility: &'a syn::Visibility,
    pub signature: &'a Signature,
    pub body: &'a syn::Block,
}

/// What a `use` or a `type` brings to the top level of the file.
pub struct Export {
    pub path: Vec<Ident>,
    /// A glob has none.
    pub name: Option<Ident>,
    pub conditions: Vec<String>,
}

#[derive(Default)]
pub struct Inventory<'a> {
    /// Each comes before those that are written in it.
    pub parts: Vec<Part>,
    pub functions: Vec<Function<'a>>,
    pub exports: Vec<Export>,
    /// The structs without fields, which need no constructor.
    pub unit_structs: Vec<&'a Ident>,
    /// What changes in the parts that stay.
    pub edits: Splices,
    scope: Scope<'a>,
    source: &'a str,
    keeps_tests: bool,
    declares_solution: bool,
    traits: Vec<Ident>,
}

impl<'a> Inventory<'a> {
    pub fn of(source: &'a str, file: &'a syn::File, keeps_tests: bool) -> Result<Self, NoPaste> {
        file.items.iter().try_for_each(check_solution)?;
        let words = words(file);
        let traits = words.windows(2).filter(|pair| pair[0] == "trait").map(|pair| pair[1].clone());
        let mut inventory = Inventory {
            source,
            keeps_tests,
            declares_solution: file.items.iter().any(is_solution),
            traits: traits.collect(),
            ..Inventory::default()
        };
        inventory.demote(&file.attrs);
        file.items.iter().for_each(|item| inventory.add_item(item));
        Ok(inventory)
    }

    fn add_item(&mut self, item: &'a Item) {
        let is_main = matches!(item, Item::Fn(function) if function.sig.ident == "main");
        if is_solution(item) && !self.scope.has_own_solution {
            // People write the task in its doc comment.
            let (attributes, rest) = split_attributes(item);
            self.demote(&attributes);
            self.edits.replace(bytes(&rest), "");
            if let Item::Type(alias) = item {
                self.add_export(type_path(&alias.ty), Some(alias.ident.clone()));
            }
        } else if is_main && self.scope.modules.is_empty() {
            self.edits.replace(bytes(item), "");
        } else {
            self.add_unless_test(item, |this, id| this.fill_item(item, id));
        }
    }

    fn fill_item(&mut self, item: &'a Item, id: usize) {
        match item {
            Item::Use(import) => {
                self.visit_visibility(&import.vis);
                return self.add_imports(&import.tree, Vec::new(), id);
            }
            Item::Mod(module @ ItemMod { content: Some((_, items)), .. }) => {
                self.parts[id].kind = PartKind::Fixed;
                return self.add_module(module, items);
            }
            Item::Impl(block) => return self.add_impl(block, id),
            Item::Mod(_) => {
                self.parts[id].kind = PartKind::Import;
                self.parts[id].is_gone = true;
            }
            Item::ExternCrate(_) => self.parts[id].kind = PartKind::Import,
            // A macro may expand to a trait's `impl`.
            Item::Macro(call) => {
                self.parts[id].kind = PartKind::Header;
                self.add(PartKind::Fixed, bytes(&call.mac.bang_token).start..bytes(call).end);
            }
            Item::Fn(f) => self.add_function(id, &f.vis, &f.sig, &f.block),
            Item::Const(constant) => self.parts[id].decoy = decoy_constant(&constant.ident),
            Item::Struct(unit) if unit.fields.is_empty() => self.unit_structs.push(&unit.ident),
            _ => {}
        }
        self.visit_item(item);
    }

    fn add_module(&mut self, module: &'a ItemMod, items: &'a [Item]) {
        self.visit_visibility(&module.vis);
        module.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.add_conditions(&module.attrs);
        self.scope.modules.push(module);
        self.scope.has_own_solution |= items.iter().any(is_solution);
        let mut own_words =
            items.iter().filter(|item| !matches!(item, Item::Mod(_))).flat_map(words);
        if !self.scope.has_own_solution && own_words.any(|word| word == "Solution") {
            self.edits.at(bytes(&items[0]).start, "use crate::Solution; ");
        }
        items.iter().for_each(|item| self.add_item(item));
    }

    fn add_impl(&mut self, block: &'a ItemImpl, id: usize) {
        block.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.visit_type(&block.self_ty);
        self.scope.block = Some(block);
        if let Some((path, _)) = &block.trait_ {
            let is_own = |name: &Ident| {
                self.traits.contains(name) && (name != "Solution" || self.scope.has_own_solution)
            };
            let solves =
                |member: &ImplItem| matches!(member, ImplItem::Fn(f) if is_problem(&f.sig.ident));
            self.scope.has_lost_trait =
                block.items.iter().any(solves) && !segments(path).last().is_some_and(is_own);
            self.parts[id].kind = PartKind::Header;
            self.parts[id].implements_for =
                type_path(&block.self_ty).pop().map(|name| name.to_string());
        }
        for member in &block.items {
            self.add_unless_test(member, |this, id| {
                if block.trait_.is_some() && !this.scope.has_lost_trait {
                    this.parts[id].kind = PartKind::Fixed;
                }
                match member {
                    ImplItem::Fn(f) => this.add_function(id, &f.vis, &f.sig, &f.block),
                    ImplItem::Type(_) => this.parts[id].is_gone = this.scope.has_lost_trait,
                    _ => {}
                }
                this.visit_impl_item(member);
            });
        }
    }

    fn add_function(
        &mut self,
        part: usize,
        visibility: &'a syn::Visibility,
        signature: &'a Signature,
        body: &'a syn::Block,
    ) {
        let (name, receiver) = (&signature.ident, signature.receiver().to_token_stream());
        self.parts[part].decoy = Some(format!("pub fn {name}<const N: usize>({receiver}) {{}} "));
        let scope = self.scope.clone();
        self.functions.push(Function { part, scope, visibility, signature, body });
    }

    /// Each entry between the braces of a `use` is a part too.
    fn add_imports(&mut self, tree: &UseTree, mut path: Vec<Ident>, id: usize) {
        let name = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.clone());
                return self.add_imports(&step.tree, path, id);
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.extend((ident != "self").then(|| ident.clone()));
                words(tree).pop().filter(|word| word != "self").or(path.last().cloned())
            }
            UseTree::Glob(_) | UseTree::Group(_) => None,
        };
        let mut libraries = CRATES.iter().map(|known| known.name).chain(["std", "core"]);
        let is_on_leetcode = libraries.any(|known| path.first().is_some_and(|root| root == known));
        let part = &mut self.parts[id];
        part.kind = if is_on_leetcode { PartKind::Fixed } else { PartKind::Import };
        part.is_glob = matches!(tree, UseTree::Glob(_));
        part.name = name.as_ref().map(Ident::to_string);
        part.decoy = name.as_ref().and_then(decoy_constant);
        if let UseTree::Group(group) = tree {
            for entry in group.items.pairs() {
                self.scope.parent = Some(id);
                let child = self.add(PartKind::Import, bytes(&entry));
                self.add_imports(entry.value(), path.clone(), child);
            }
        } else {
            part.is_gone = match &name {
                Some(name) => name == "Solution" && !self.scope.has_own_solution,
                None => self.scope.modules.is_empty() && (path == ["super"] || path == ["crate"]),
            };
            self.add_export(path, name);
        }
    }

    fn add_export(&mut self, path: Vec<Ident>, name: Option<Ident>) {
        if self.scope.modules.is_empty() {
            self.exports.push(Export { path, name, conditions: self.scope.conditions.clone() });
        }
    }

    /// Adds an item or a member of an `impl`, and lets `fill` look inside it.
    fn add_unless_test(&mut self, item: &impl ToTokens, fill: impl FnOnce(&mut Self, usize)) {
        let (attributes, rest) = split_attributes(item);
        if attributes.iter().any(marks_a_test) {
            if self.keeps_tests {
                self.add(PartKind::Fixed, bytes(item));
            } else {
                self.edits.replace(bytes(item), "");
            }
            return;
        }
        let (id, outside) = (self.add(PartKind::Item, bytes(item)), self.scope.clone());
        self.parts[id].name = first_name(rest).map(|name| name.to_string());
        self.scope.parent = Some(id);
        self.add_conditions(&attributes);
        fill(self, id);
        self.scope = outside;
    }

    fn add_conditions(&mut self, attributes: &[Attribute]) {
        let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
        self.scope.conditions.extend(conditions.map(|cfg| cfg.meta.to_token_stream().to_string()));
    }

    fn add(&mut self, kind: PartKind, range: Range<usize>) -> usize {
        let parent = self.scope.parent;
        self.parts.push(Part {
            kind,
            name: None,
            implements_for: None,
            range,
            parent,
            is_gone: false,
            is_glob: false,
            needs_lint_levels: false,
            decoy: None,
        });
        self.parts.len() - 1
    }

    /// Doc comments become plain ones, and other attributes go.
    fn demote(&mut self, attributes: &[Attribute]) {
        for range in attributes.iter().map(bytes) {
            let text = match self.source[range.clone()].split_at_checked(3) {
                Some(("//!" | "///", rest)) if !rest.starts_with(['/', '!']) => format!("//{rest}"),
                Some(("//!" | "///", rest)) => format!("// {rest}"),
                Some(("/*!" | "/**", rest)) => format!("/* {rest}"),
                _ => String::new(),
            };
            self.edits.replace(range, text);
        }
    }
}

impl Visit<'_> for Inventory<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.add(PartKind::Header, bytes(attribute));
        if attribute.path().is_ident("derive")
            && let Ok(list) =
                attribute.parse_args_with(Punctuated::<syn::Path, syn::Token![,]>::parse_terminated)
        {
            for derived in list.pairs() {
                self.add(PartKind::Header, bytes(&derived));
            }
        }
    }

    /// `super::Solution` and `crate::...::Solution` become LeetCode's. In a file that declares a
    /// `Solution`, though, `crate::other::Solution::f` calls on another file's.
    fn visit_path(&mut self, path: &syn::Path) {
        let words = segments(path);
        if let Some(at) = words.iter().position(|word| word == "Solution")
            && (words[0] == "crate" || words[0] == "super")
            && !self.scope.has_own_solution
            && !(self.declares_solution && at + 1 < words.len())
        {
            self.edits.replace(bytes(path).start..bytes(&words[at]).start, "");
        }
        visit::visit_path(self, path);
    }

    /// A trait goes as a whole, and the names of its methods go with it.
    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        let id = self.add(PartKind::Fixed, 0..0);
        self.parts[id].name = Some(method.sig.ident.to_string());
        visit::visit_trait_item_fn(self, method);
    }

    /// An `impl` inside a function or a constant acts outside it too.
    fn visit_item_impl(&mut self, block: &ItemImpl) {
        self.add(PartKind::Fixed, bytes(block));
        visit::visit_item_impl(self, block);
    }

    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        if self.scope.modules.is_empty() || visibility.in_token.is_some() {
            self.edits.replace(bytes(visibility), "pub(crate)");
        }
    }
}

pub fn is_problem(name: &Ident) -> bool {
    Problem::ALL.iter().any(|problem| name == problem.spec().function)
}

/// Only a name with a capital gets a decoy, since any other may also be that of a variable.
fn decoy_constant(name: &Ident) -> Option<String> {
    name.to_string().starts_with(char::is_uppercase).then(|| format!("pub const {name}: () = (); "))
}

fn split_attributes(item: &impl ToTokens) -> (Vec<Attribute>, TokenStream) {
    let split = |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse()?));
    split.parse2(item.to_token_stream()).expect("syn prints what it can parse")
}

/// The first word outside brackets that is not a keyword. An `impl` declares no name.
fn first_name(item: TokenStream) -> Option<Ident> {
    let mut head = item.into_iter().take_while(|token| token.to_string() != "impl");
    head.find_map(|token| syn::parse2(token.into()).ok())
}

fn is_solution(item: &Item) -> bool {
    !matches!(item, Item::Use(_))
        && first_name(item.to_token_stream()).is_some_and(|name| name == "Solution")
}

/// Refuses a `Solution` of the file's own that LeetCode's cannot stand in for.
fn check_solution(item: &Item) -> Result<(), NoPaste> {
    let is_provided =
        |member: &TraitItem| matches!(member, TraitItem::Fn(f) if f.default.is_some());
    let (name, form) = match item {
        Item::Struct(own) if !own.fields.is_empty() => (&own.ident, "have fields"),
        Item::Enum(own) if !own.variants.is_empty() => (&own.ident, "be an enum with variants"),
        Item::Trait(own) if own.items.iter().any(is_provided) => {
            (&own.ident, "be a trait with provided methods")
        }
        Item::Mod(own) => (&own.ident, "be a module"),
        _ => return Ok(()),
    };
    let line = name.span().start().line;
    if name == "Solution" { Err(NoPaste::NameTaken { line, form }) } else { Ok(()) }
}

/// `#[cfg(test)]`, `#[test]`, and its kin such as `#[rstest]`, `#[test_case]` and `#[bench]`.
fn marks_a_test(attribute: &Attribute) -> bool {
    let name = segments(attribute.path()).pop().map(|last| last.to_string()).unwrap_or_default();
    let mut required =
        words(attribute).into_iter().take_while(|word| word != "not" && word != "any");
    name == "cfg" && required.any(|word| word == "test")
        || name.contains("test")
        || ["bench", "fixture", "quickcheck"].contains(&&*name)
}
