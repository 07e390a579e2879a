//! The words by which a part refers to things outside itself.

use std::collections::HashSet;

use proc_macro2::{Ident, Span};
use quote::{ToTokens, quote};
use syn::visit::Visit;

use super::parts::Part;
use crate::paste::edit::{Edits, bytes};
use crate::paste::syntax::words;

pub(super) struct Mention {
    pub word: Ident,
    pub role: Role,
}

pub(super) enum Role {
    /// `word` or `Word::...`
    Name,
    /// `crate::word` or `super::word`
    Rooted,
    /// `word::...`, which is a module or a crate.
    Module,
    /// `word!(...)` or `#[derive(Word)]`
    Macro,
    /// `Owner::word`
    MemberOf(Ident),
    /// `.word(...)`
    Method,
    /// A word that may name nothing, such as one in a macro's definition.
    Loose,
}

/// Collects one part's mentions. It also rewrites the paths that only its repository would accept.
pub(super) struct Reader<'a, 'file> {
    part: &'a mut Part<'file>,
    edits: &'a mut Edits,
    variables: HashSet<Ident>,
    /// Every other word outside a path: generic parameters, inner items and so on.
    declared: HashSet<Ident>,
}

impl Reader<'_, '_> {
    /// Gives the part the mentions that `walk` finds, apart from those of what it declares itself.
    pub fn read(part: &mut Part, edits: &mut Edits, walk: impl FnOnce(&mut Reader)) {
        let (variables, declared) = Default::default();
        let mut reader = Reader { part, edits, variables, declared };
        walk(&mut reader);
        let Reader { variables, declared, .. } = reader;
        part.mentions.retain(|Mention { word, role }| match role {
            Role::Name | Role::Loose if variables.contains(word) => false,
            Role::Rooted | Role::MemberOf(_) | Role::Method => true,
            // A member may call a free function of the same name.
            _ => !declared.contains(word) || part.name.as_ref() == Some(word),
        });
    }

    pub fn add(&mut self, word: &Ident, role: Role) {
        self.part.mentions.push(Mention { word: word.clone(), role });
    }

    /// Mentions the repository itself, by a word that no part can have as its name.
    pub fn add_repository(&mut self) {
        self.add(&Ident::new("super", Span::call_site()), Role::Rooted);
    }

    /// `alone` is the role of a path that is a single word.
    pub fn add_path(&mut self, path: &[Ident], alone: Role) {
        let depth = self.part.scope.depth;
        if path.iter().filter(|&it| it == "super").count() > depth
            || depth == 0 && path == ["crate"]
        {
            return self.add_repository();
        }
        let roots =
            path.iter().take_while(|&w| w == "crate" || w == "super" || w == "self").count();
        let [first, rest @ ..] = &path[roots..] else { return };
        if roots > 0 {
            self.add(first, Role::Rooted);
        }
        let is_lowercase = first.to_string().starts_with(char::is_lowercase);
        match rest {
            [] if roots == 0 => self.add(first, alone),
            [_, ..] if is_lowercase => self.add(first, Role::Module),
            _ => self.add(first, Role::Name),
        }
        for (owner, word) in path.iter().zip(path.iter().skip(1)) {
            let owner = self.part.scope.owner.as_ref().filter(|_| owner == "Self").unwrap_or(owner);
            self.add(word, Role::MemberOf(owner.clone()));
        }
    }
}

impl Visit<'_> for Reader<'_, '_> {
    fn visit_ident(&mut self, word: &Ident) {
        self.declared.insert(word.clone());
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.clone());
        pattern.subpat.iter().for_each(|(_, inner)| self.visit_pat(inner));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let words = segments(path);
        if let Some(at) = self.part.scope.leetcodes_solution(&words) {
            let solution = if self.part.scope.depth == 0 { "Solution" } else { "crate::Solution" };
            self.edits.replace(bytes(path).start..bytes(&words[at]).end, solution);
            self.add_path(&words[at..], Role::Name);
        } else if path.leading_colon.is_some() {
            // In `<T>::new`, the path is `::new`.
            self.add(&words[0], Role::Loose);
        } else {
            self.add_path(&words, Role::Name);
        }
        path.segments.iter().for_each(|segment| self.visit_path_arguments(&segment.arguments));
    }

    fn visit_trait_bound(&mut self, bound: &syn::TraitBound) {
        // LeetCode's `Solution` is a struct, so a trait of that name is not in the paste.
        match self.part.scope.leetcodes_solution(&segments(&bound.path)) {
            Some(_) => self.add_repository(),
            None => self.visit_path(&bound.path),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_path(&segments(&call.path), Role::Macro);
        // Most macros take what an array may hold: `a, b, c` or `a; n`.
        let tokens = &call.tokens;
        match syn::parse2(quote!([#tokens])) {
            Ok(arguments) => self.visit_expr(&arguments),
            Err(_) => words(tokens).iter().for_each(|word| self.add(word, Role::Loose)),
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.add(&call.method, Role::Method);
        self.visit_expr(&call.receiver);
        call.turbofish.iter().for_each(|types| self.visit_angle_bracketed_generic_arguments(types));
        call.args.iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("derive") {
            let _ = attribute.parse_nested_meta(|derived| {
                self.add_path(&segments(&derived.path), Role::Macro);
                Ok(())
            });
        }
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let path = words(&import.tree);
        self.add_path(&path, Role::Module);
        self.declared.extend(path.into_iter().skip(1));
        self.part.is_wildcard |= import.tree.to_token_stream().to_string().contains('*');
    }

    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        if self.part.scope.depth == 0 || visibility.in_token.is_some() {
            self.edits.replace(bytes(visibility), "pub(crate)");
        }
    }
}

pub(super) fn segments(path: &syn::Path) -> Vec<Ident> {
    path.segments.iter().map(|segment| segment.ident.clone()).collect()
}
