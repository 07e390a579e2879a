//! Finds a problem's function, and lets LeetCode call it as `Solution::...`.

use std::cmp::Reverse;
use std::collections::HashSet;

use proc_macro2::Ident;
use syn::{FnArg, ReceiverKind, Safety, Type, Visibility};

use super::inventory::{Export, Function, Inventory};
use super::splice::{Splices, bytes};
use super::syntax::{NoPaste, segments, type_path, words};
use crate::problem::Problem;

/// A function that LeetCode could be made to call for a problem.
#[derive(Clone, Copy)]
pub struct EntryPoint<'a> {
    pub problem: Problem,
    pub function: &'a Function<'a>,
    inventory: &'a Inventory<'a>,
}

/// How strongly a function claims to be the one to judge, in a file that has both problems'.
/// An earlier field counts for more than all the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ClaimToBeJudged {
    is_meant: bool,
    takes_one_board: bool,
    has_no_cfg: bool,
    is_no_helper: bool,
    is_on_solution: bool,
    is_solver: bool,
}

/// How strongly one version of a function claims to be the one that LeetCode calls.
/// An earlier field counts for more than all the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ClaimToBeCalled {
    is_in_leetcodes_form: bool,
    takes_one_board: bool,
    is_at_the_top: bool,
    export: Option<ExportStrength>,
    has_a_type_named_solution: bool,
    is_outside_a_trait: bool,
    modules: Reverse<usize>,
    conditions: Reverse<usize>,
}

/// An import by name hides a glob.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ExportStrength {
    is_by_name: bool,
    modules_named: usize,
}

impl<'a> EntryPoint<'a> {
    /// The function to judge, and then the other problem's, unless that is only a helper.
    pub fn chosen(inventory: &'a Inventory, meant_for: Option<Problem>) -> Vec<EntryPoint<'a>> {
        let both = Problem::ALL.map(|problem| EntryPoint::best_version(inventory, problem));
        let both = Vec::from_iter(both.into_iter().flatten());
        let is_helper = |entry: &EntryPoint| {
            both.iter().any(|other| other.problem != entry.problem && other.calls(entry))
        };
        let first = both.iter().max_by_key(|entry| ClaimToBeJudged {
            is_meant: Some(entry.problem) == meant_for,
            takes_one_board: entry.takes_one_board(),
            has_no_cfg: entry.function.scope.conditions.is_empty(),
            is_no_helper: !is_helper(entry),
            is_on_solution: entry.is_on_solution(),
            is_solver: entry.problem == Problem::SudokuSolver,
        });
        let Some(&first) = first else { return Vec::new() };
        let second = both.iter().copied().find(|other| {
            other.problem != first.problem
                && other.takes_one_board()
                && other.is_callable()
                && !first.calls(other)
        });
        [first].into_iter().chain(second).collect()
    }

    /// Of versions with equal claims, this is the first in the file.
    fn best_version(inventory: &'a Inventory, problem: Problem) -> Option<EntryPoint<'a>> {
        EntryPoint::versions(inventory, problem).min_by_key(|version| Reverse(version.claim()))
    }

    /// The functions that have the problem's name, or are exported under it.
    pub fn versions(
        inventory: &'a Inventory,
        problem: Problem,
    ) -> impl Iterator<Item = EntryPoint<'a>> {
        let functions = inventory.functions.iter();
        let all = functions.map(move |function| EntryPoint { problem, function, inventory });
        all.filter(EntryPoint::is_version)
    }

    fn is_version(&self) -> bool {
        let name = self.problem.spec().function;
        let renames_it = |export: &Export| {
            export.name.as_ref().is_some_and(|exported| exported == name)
                && export.path.last() == Some(self.name())
        };
        match self.function.scope.block {
            Some(block) => self.name() == name && block.generics.type_params().count() == 0,
            None => self.name() == name || self.exports().any(renames_it),
        }
    }

    fn claim(&self) -> ClaimToBeCalled {
        let scope = &self.function.scope;
        let is_outside_a_trait = scope.block.is_none_or(|block| block.trait_.is_none());
        let strength = |export: &Export| ExportStrength {
            is_by_name: export.name.is_some(),
            modules_named: self.modules_in(export),
        };
        ClaimToBeCalled {
            is_in_leetcodes_form: self.is_on_solution() && is_outside_a_trait,
            takes_one_board: self.takes_one_board(),
            is_at_the_top: self.is_at_the_top(),
            export: self.exports().map(strength).max(),
            has_a_type_named_solution: self.owner().is_some_and(|owner| owner == "Solution"),
            is_outside_a_trait,
            modules: Reverse(scope.modules.len()),
            conditions: Reverse(scope.conditions.len()),
        }
    }

    /// The imports that bring it, or its type, to the top level.
    fn exports(&self) -> impl Iterator<Item = &Export> {
        let name = self.owner().unwrap_or(self.name().clone());
        self.inventory.exports.iter().filter(move |export| {
            let is_named = export.name.is_some() && export.path.last() == Some(&name);
            match self.function.scope.modules[..] {
                [] => is_named,
                _ => self.modules_in(export) > 0 && (is_named || export.name.is_none()),
            }
        })
    }

    /// How many of the modules around it the import goes through.
    fn modules_in(&self, export: &Export) -> usize {
        self.function
            .scope
            .modules
            .iter()
            .filter(|module| export.path.contains(&module.ident))
            .count()
    }

    /// Its path, unless a reader would know that this is the version which counts.
    pub fn version(&self) -> Option<String> {
        let versions =
            EntryPoint::versions(self.inventory, self.problem).filter(EntryPoint::takes_one_board);
        let is_plain = self.is_at_the_top() || self.is_on_solution() || versions.count() < 2;
        let modules = self.function.scope.modules.iter().map(|module| module.ident.clone());
        let path = modules.chain(self.owner()).chain([self.name().clone()]);
        (!is_plain).then(|| path.map(|word| word.to_string()).collect::<Vec<_>>().join("::"))
    }

    pub fn line(&self) -> usize {
        self.name().span().start().line
    }

    /// Puts the function in LeetCode's reach. The result is any text to append to the paste.
    pub fn expose(&self, edits: &mut Splices) -> Result<String, NoPaste> {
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
    fn calls(&self, other: &EntryPoint) -> bool {
        let (mut named, mut waiting) = (HashSet::new(), vec![self.name().clone()]);
        while let Some(name) = waiting.pop() {
            if named.insert(name.clone()) {
                let functions = self.inventory.functions.iter();
                let meant = functions.filter(|function| function.signature.ident == name);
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
        self.owner().is_some_and(|owner| owner == "Solution")
            && !self.function.scope.has_own_solution
    }

    /// Whether the paste has it in a plain `impl` of LeetCode's `Solution`.
    fn is_on_solution(&self) -> bool {
        self.has_leetcodes_type() && self.own_trait().is_none()
    }

    /// A method needs a wrapper, which must have a name of its own and make a value for `self`.
    fn is_callable(&self) -> bool {
        let is_unit =
            self.owner().is_some_and(|owner| self.inventory.unit_structs.contains(&&owner));
        let has_value = is_unit || self.has_leetcodes_type() || self.has_constructor();
        self.function.signature.receiver().is_none()
            || self.takes_one_board() && !self.is_on_solution() && has_value
    }

    /// Whether its type has a `new()`.
    fn has_constructor(&self) -> bool {
        let mut all =
            self.inventory.functions.iter().map(|function| EntryPoint { function, ..*self });
        all.any(|other| {
            other.name() == "new"
                && other.function.signature.inputs.is_empty()
                && other.owner() == self.owner()
        })
    }
}
