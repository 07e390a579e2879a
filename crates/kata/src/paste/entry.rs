//! Finds a problem's function, and lets LeetCode call it as `Solution::...`.

use std::cmp::Reverse;
use std::collections::HashSet;

use proc_macro2::Ident;
use syn::{FnArg, ReceiverKind, Safety, Type, Visibility};

use super::edit::{Edits, bytes};
use super::outline::{Export, Function, Outline};
use super::syntax::{NoPaste, segments, type_path, words};
use crate::problem::Problem;

/// A function that LeetCode could be made to call for a problem.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub problem: Problem,
    pub function: &'a Function<'a>,
    outline: &'a Outline<'a>,
}

impl<'a> Entry<'a> {
    /// The function to judge, and then the other problem's, unless that is only a helper.
    pub fn chosen(outline: &'a Outline, meant_for: Option<Problem>) -> Vec<Entry<'a>> {
        let best = |problem| Entry::versions(outline, problem).min_by_key(Entry::distance);
        let both: Vec<Entry> = Problem::ALL.into_iter().filter_map(best).collect();
        let first = both.iter().max_by_key(|entry| {
            (
                Some(entry.problem) == meant_for,
                entry.takes_one_board(),
                entry.function.scope.conditions.is_empty(),
                !both.iter().any(|other| other.problem != entry.problem && other.calls(entry)),
                entry.is_on_solution(),
                entry.problem == Problem::SudokuSolver,
            )
        });
        let Some(&first) = first else { return Vec::new() };
        let other = both.into_iter().filter(|it| it.takes_one_board() && it.is_callable());
        [first].into_iter().chain(other.filter(|it| !first.calls(it))).collect()
    }

    /// The functions that have the problem's name, or are exported under it.
    pub fn versions(outline: &'a Outline, problem: Problem) -> impl Iterator<Item = Entry<'a>> {
        let all =
            outline.functions.iter().map(move |function| Entry { problem, function, outline });
        all.filter(move |entry| {
            let (name, block) = (problem.spec().function, entry.function.scope.block);
            let is_renamed = |export: &Export| {
                export.name.as_ref().is_some_and(|it| it == name)
                    && export.path.last() == Some(entry.name())
            };
            (entry.name() == name || block.is_none() && entry.exports().any(is_renamed))
                && block.is_none_or(|block| block.generics.type_params().count() == 0)
        })
    }

    /// How far it is from LeetCode's form, and then from the top level of the file.
    fn distance(&self) -> impl Ord + use<> {
        let scope = &self.function.scope;
        let is_in_trait = scope.block.is_some_and(|block| block.trait_.is_some());
        // An import by name hides a glob.
        let export = self.exports().map(|it| (it.name.is_some(), self.modules_in(it))).max();
        (
            !self.is_on_solution() || is_in_trait,
            !self.takes_one_board(),
            !self.is_at_the_top(),
            Reverse(export),
            self.owner().is_none_or(|owner| owner != "Solution"),
            is_in_trait,
            scope.modules.len(),
            scope.conditions.len(),
        )
    }

    /// The imports that bring it, or its type, to the top level.
    fn exports(&self) -> impl Iterator<Item = &Export> {
        let name = self.owner().unwrap_or(self.name().clone());
        self.outline.exports.iter().filter(move |export| {
            let is_named = export.name.is_some() && export.path.last() == Some(&name);
            match self.function.scope.modules[..] {
                [] => is_named,
                _ => self.modules_in(export) > 0 && (is_named || export.name.is_none()),
            }
        })
    }

    /// How many of the modules around it the import goes through.
    fn modules_in(&self, export: &Export) -> usize {
        self.function.scope.modules.iter().filter(|it| export.path.contains(&it.ident)).count()
    }

    /// Its path, unless a reader would know that this is the version which counts.
    pub fn version(&self) -> Option<String> {
        let versions = Entry::versions(self.outline, self.problem).filter(Entry::takes_one_board);
        let is_plain = self.is_at_the_top() || self.is_on_solution() || versions.count() < 2;
        let modules = self.function.scope.modules.iter().map(|module| module.ident.clone());
        let path = modules.chain(self.owner()).chain([self.name().clone()]);
        (!is_plain).then(|| path.map(|word| word.to_string()).collect::<Vec<_>>().join("::"))
    }

    pub fn line(&self) -> usize {
        self.name().span().start().line
    }

    /// Puts the function in LeetCode's reach. The result is any text to append to the paste.
    pub fn expose(&self, edits: &mut Edits) -> Result<String, NoPaste> {
        let Function { scope, visibility, signature, body, .. } = self.function;
        let header =
            scope.block.and_then(|block| Some((&block.trait_.as_ref()?.0, &block.self_ty)));
        if !self.is_callable() {
            let form = if header.is_some() { "in a trait impl" } else { "a method" };
            return Err(NoPaste::TakesSelf { line: self.line(), form, problem: self.problem });
        }
        if let Some((lost, owner)) = header.filter(|_| scope.has_lost_trait) {
            edits.replace(bytes(lost).start..bytes(owner).start, "");
        }
        let (wrapper, call) = (self.problem.spec().signature, self.call());
        if self.is_on_solution() {
            match visibility {
                Visibility::Inherited if header.is_some() || !scope.modules.is_empty() => {
                    edits.before(*signature, "pub ")
                }
                Visibility::Restricted(_) if !scope.modules.is_empty() => {
                    edits.replace(bytes(*visibility), "pub")
                }
                _ => {}
            }
            if let Safety::Unsafe(keyword) = &signature.safety {
                edits.replace(bytes(keyword), "");
                edits.before(*body, "{ unsafe ");
                edits.after(*body, " }");
            }
        } else if let Some(&module) = scope.modules.last() {
            // Inside the module, the wrapper may call what is private there.
            let wrapper = format!("impl crate::Solution {{ {wrapper} {{ {call} }} }} ");
            edits.at(bytes(module).end - 1, wrapper);
        } else {
            return Ok(format!(
                "\nimpl Solution {{\n    {wrapper} {{\n        {call}\n    }}\n}}\n"
            ));
        }
        Ok(String::new())
    }

    /// The wrapper's body.
    fn call(&self) -> String {
        let (name, board, signature) = (self.name(), self.board(), self.function.signature);
        let written =
            |path: Vec<Ident>| Vec::from_iter(path.iter().map(Ident::to_string)).join("::");
        let mut call = match self.function.scope.block {
            None => format!("{name}({board})"),
            Some(block) => {
                let owner = match self.has_leetcodes_type() {
                    true => "Self".into(),
                    false => written(type_path(&block.self_ty)),
                };
                let receiver = signature.receiver().map_or(String::new(), |taken| {
                    let lend = if matches!(taken.kind, ReceiverKind::Value) { "" } else { "&mut " };
                    let value = if self.has_constructor() { "::new()" } else { " {}" };
                    format!("{lend}{owner}{value}, ")
                });
                let owner = match self.own_trait() {
                    Some(own) => format!("<{owner} as {}>", written(segments(own))),
                    None => owner,
                };
                format!("{owner}::{name}({receiver}{board})")
            }
        };
        if matches!(signature.safety, Safety::Unsafe(_)) {
            call = format!("unsafe {{ {call} }}");
        }
        if self.problem == Problem::SudokuSolver { call + ";" } else { call }
    }

    /// LeetCode's 36 owns the board, so the wrapper lends it to a function that borrows it.
    fn board(&self) -> &'static str {
        if self.problem == Problem::ValidSudoku
            && let Some(FnArg::Typed(board)) = self.function.signature.inputs.last()
            && let Type::Reference(reference) = &*board.ty
        {
            return if reference.mutability.is_some() { "&mut { board }" } else { "&board" };
        }
        "board"
    }

    /// Whether it names the other, or names a function that does, and so on.
    fn calls(&self, other: &Entry) -> bool {
        let (mut named, mut waiting) = (HashSet::new(), vec![self.name().clone()]);
        while let Some(name) = waiting.pop() {
            if named.insert(name.clone()) {
                let meant = self.outline.functions.iter().filter(|it| it.signature.ident == name);
                waiting.extend(meant.flat_map(|function| words(function.body)));
            }
        }
        named.contains(other.name())
    }

    fn name(&self) -> &'a Ident {
        &self.function.signature.ident
    }

    /// The name of its `impl`'s type.
    fn owner(&self) -> Option<Ident> {
        type_path(&self.function.scope.block?.self_ty).pop()
    }

    fn own_trait(&self) -> Option<&'a syn::Path> {
        let scope = &self.function.scope;
        scope.block?.trait_.as_ref().map(|(path, _)| path).filter(|_| !scope.has_lost_trait)
    }

    /// Whether it has one parameter, apart from `self`.
    fn takes_one_board(&self) -> bool {
        let signature = self.function.signature;
        signature.inputs.len() == 1 + usize::from(signature.receiver().is_some())
    }

    fn is_at_the_top(&self) -> bool {
        self.function.scope.block.is_none() && self.function.scope.modules.is_empty()
    }

    fn has_leetcodes_type(&self) -> bool {
        self.owner().is_some_and(|it| it == "Solution") && !self.function.scope.has_own_solution
    }

    /// Whether the paste has it in a plain `impl` of LeetCode's `Solution`.
    fn is_on_solution(&self) -> bool {
        self.has_leetcodes_type() && self.own_trait().is_none()
    }

    /// A method needs a wrapper, which must have a name of its own and make a value for `self`.
    fn is_callable(&self) -> bool {
        let is_unit = self.owner().is_some_and(|it| self.outline.unit_structs.contains(&&it));
        let has_value = is_unit || self.has_leetcodes_type() || self.has_constructor();
        self.function.signature.receiver().is_none()
            || self.takes_one_board() && !self.is_on_solution() && has_value
    }

    /// Whether its type has a `new()`.
    fn has_constructor(&self) -> bool {
        let mut all = self.outline.functions.iter().map(|function| Entry { function, ..*self });
        all.any(|it| {
            it.name() == "new"
                && it.function.signature.inputs.is_empty()
                && it.owner() == self.owner()
        })
    }
}
