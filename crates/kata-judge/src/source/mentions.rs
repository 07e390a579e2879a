//! The names that a piece of code uses.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;
use syn::visit::{self, Visit};

/// A path such as `a::b::c`, and how it is used.
pub(super) struct Mention {
    pub path: Vec<Ident>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A type, a trait or a value.
    Code,
    Macro,
    Method,
    Import,
    /// The path in `pub(super)` or `pub(in path)`.
    Visibility,
    /// A word among a macro's tokens, or elsewhere that it need not name anything.
    Word,
    /// A name that the code declares for itself, such as a variable.
    Local,
}

#[derive(Default)]
pub(super) struct Mentions {
    all: Vec<Mention>,
    variables: HashSet<Ident>,
    /// Generic parameters, and the items inside a function.
    inner_items: HashSet<Ident>,
    has_imports: bool,
}

impl Mentions {
    /// What the syntax that `walk` visits mentions.
    pub(super) fn of(walk: impl FnOnce(&mut Mentions)) -> Vec<Mention> {
        let mut found = Mentions::default();
        walk(&mut found);
        for Mention { path, role } in &mut found.all {
            let is_variable = path.len() == 1 && found.variables.contains(&path[0]);
            if found.inner_items.contains(&path[0]) && *role != Role::Method
                || is_variable && matches!(role, Role::Code | Role::Word)
            {
                *role = Role::Local;
            } else if found.has_imports && matches!(role, Role::Code | Role::Macro) {
                *role = Role::Word;
            }
        }
        found.all
    }

    fn add(&mut self, path: Vec<Ident>, role: Role) {
        self.all.push(Mention { path, role });
    }

    /// Finds the paths among tokens that syn leaves unparsed.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is = |at: usize, mark| matches!(tokens.get(at), Some(TokenTree::Punct(p)) if p.as_char() == mark);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let is_method = at >= 2 && is(at - 1, '.') && !is(at - 2, '.');
            let is_placeholder = at >= 1 && is(at - 1, '$');
            at += 1;
            match token {
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(word) if is_method => self.add(vec![word.clone()], Role::Method),
                TokenTree::Ident(word) => {
                    let mut path = vec![word.clone()];
                    while is(at, ':')
                        && is(at + 1, ':')
                        && let Some(TokenTree::Ident(next)) = tokens.get(at + 2)
                    {
                        path.push(next.clone());
                        at += 3;
                    }
                    let is_keyword = || syn::parse2::<Ident>(word.to_token_stream()).is_err();
                    let is_macro = is(at, '!') && !is(at + 1, '=') && !is_keyword();
                    let role = if is_macro { Role::Macro } else { Role::Word };
                    self.add(
                        path,
                        if is_placeholder && word != "crate" { Role::Local } else { role },
                    );
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &syn::Path) {
        // In `<T>::new`, the path is `::new`.
        self.add(words(path), if path.leading_colon.is_some() { Role::Word } else { Role::Code });
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add(words(&call.path), Role::Macro);
        self.scan(call.tokens.clone());
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.add(vec![call.method.clone()], Role::Method);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("derive") {
            let _ = attribute.parse_nested_meta(|derived| {
                self.add(words(&derived.path), Role::Macro);
                Ok(())
            });
        } else {
            self.add(words(attribute.path()), Role::Word);
        }
    }

    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        self.add(words(&visibility.path), Role::Visibility);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        if is_capitalised(&pattern.ident) {
            self.add(vec![pattern.ident.clone()], Role::Word);
        } else {
            self.variables.insert(pattern.ident.clone());
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_generics(&mut self, generics: &syn::Generics) {
        self.inner_items.extend(generics.type_params().map(|parameter| parameter.ident.clone()));
        self.inner_items.extend(generics.const_params().map(|parameter| parameter.ident.clone()));
        visit::visit_generics(self, generics);
    }

    fn visit_item(&mut self, item: &Item) {
        self.inner_items.extend(name_of(item).cloned());
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.has_imports = true;
        let first = self.all.len();
        self.scan(import.tree.to_token_stream());
        if let Some(mention) = self.all.get_mut(first) {
            mention.role = Role::Import;
        }
    }
}

pub(super) fn words(path: &syn::Path) -> Vec<Ident> {
    path.segments.iter().map(|segment| segment.ident.clone()).collect()
}

pub(super) fn is_capitalised(name: &Ident) -> bool {
    name.to_string().starts_with(char::is_uppercase)
}

/// The name that an item declares.
pub(super) fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::ExternCrate(item) => Some(item.rename.as_ref().map_or(&item.ident, |(_, new)| new)),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}
