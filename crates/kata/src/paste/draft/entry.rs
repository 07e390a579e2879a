//! Finds a problem's function, and lets LeetCode call it as `Solution::...`.

use syn::{FnArg, ImplItem, Item, ReceiverKind, Safety, Signature, Type, Visibility};

use super::index::Index;
use super::parts::{Id, Kind, Part, type_path};
use super::rule;
use crate::paste::edit::{Edits, bytes};
use crate::paste::syntax::NoPaste;
use crate::problem::Problem;

pub(super) struct Entry<'a> {
    pub problem: Problem,
    id: Id,
    index: &'a Index<'a>,
    part: &'a Part<'a>,
    signature: &'a Signature,
}

impl<'a> Entry<'a> {
    /// The function to judge, and then the other problem's, unless that is only a helper.
    pub fn all(index: &'a Index<'a>, meant_for: Option<Problem>) -> Vec<Entry<'a>> {
        let find = || Problem::ALL.into_iter().filter_map(|problem| Entry::find(index, problem));
        let first = find().max_by_key(|entry| {
            (
                Some(entry.problem) == meant_for,
                entry.takes_one_board(),
                !find().any(|other| other.id != entry.id && other.calls(entry)),
                entry.is_on_solution(),
                entry.problem == Problem::SudokuSolver,
            )
        });
        let Some(first) = first else { return Vec::new() };
        let other = find().find(|it| it.takes_one_board() && it.is_callable() && !first.calls(it));
        [first].into_iter().chain(other).collect()
    }

    /// Of several functions with the problem's name, the first of those nearest to LeetCode's form.
    fn find(index: &'a Index<'a>, problem: Problem) -> Option<Entry<'a>> {
        let entries = index.parts.iter().enumerate().filter_map(|(id, part)| {
            let is_generic = part.block().is_some_and(|it| it.generics.type_params().count() > 0);
            let entry = Entry { problem, id, index, part, signature: part.signature()? };
            (part.is_named(problem.spec().function) && !part.is_never_pasted && !is_generic)
                .then_some(entry)
        });
        entries.min_by_key(|entry| {
            let (scope, in_trait) = (&entry.part.scope, entry.part.trait_path().is_some());
            (
                !entry.is_on_solution() || in_trait,
                !entry.takes_one_board(),
                scope.owner.as_ref().is_none_or(|owner| owner != "Solution"),
                in_trait,
                scope.depth > 0,
            )
        })
    }

    pub fn line(&self) -> usize {
        self.signature.ident.span().start().line
    }

    /// The parts that LeetCode's call goes to.
    pub fn roots(&self) -> impl Iterator<Item = Id> {
        [self.id].into_iter().chain(self.constructor())
    }

    /// Puts the function in LeetCode's reach. The result is any text to append to the paste.
    pub fn expose(&self, source: &str, edits: &mut Edits) -> Result<String, NoPaste> {
        if !self.is_callable() {
            let form =
                if self.part.trait_path().is_some() { "in a trait impl" } else { "a method" };
            return Err(NoPaste::TakesSelf { line: self.line(), form, problem: self.problem });
        }
        let (signature, call) = (self.problem.spec().signature, self.call(source));
        match (self.part.kind, self.part.scope.module) {
            (Kind::Member(block, ImplItem::Fn(function)), module) if self.is_on_solution() => {
                let is_in_reach = module.is_none() && block.trait_.is_none();
                if !is_in_reach && !matches!(function.vis, Visibility::Public(_)) {
                    edits.replace(self.part.range.start..bytes(&function.sig).start, "pub ");
                }
                if let Safety::Unsafe(keyword) = &function.sig.safety {
                    edits.replace(bytes(keyword), "");
                    edits.before(&function.block, "{ unsafe ");
                    edits.after(&function.block, " }");
                }
            }
            // Inside the module, the wrapper may call what is private there.
            (_, Some(module)) => edits.at(
                self.index.parts[module].range.end - 1,
                format!("impl crate::Solution {{ {signature} {{ {call} }} }} "),
            ),
            (_, None) => {
                return Ok(format!(
                    "\nimpl Solution {{\n    {signature} {{\n        {call}\n    }}\n}}\n"
                ));
            }
        }
        Ok(String::new())
    }

    /// The wrapper's body.
    fn call(&self, source: &str) -> String {
        let written = |range| str::replace(&source[range], '\n', " ");
        let (mut path, mut receiver) = (String::new(), String::new());
        if let Some(block) = self.part.block() {
            let owner = if self.has_leetcodes_type() {
                "Self".into()
            } else {
                written(bytes(&block.self_ty))
            };
            let own_trait = self.own_trait().map(|own| format!(" as {}", written(bytes(own))));
            path = format!("<{owner}{}>::", own_trait.unwrap_or_default());
            if let Some(taken) = self.signature.receiver() {
                let lend = if matches!(taken.kind, ReceiverKind::Value) { "" } else { "&mut " };
                receiver = match self.constructor() {
                    Some(_) => format!("{lend}<{owner}>::new(), "),
                    None => format!("{lend}{owner} {{}}, "),
                };
            }
        }
        let mut call = format!("{path}{}({receiver}{})", self.signature.ident, self.board());
        if matches!(self.signature.safety, Safety::Unsafe(_)) {
            call = format!("unsafe {{ {call} }}");
        }
        if self.problem == Problem::SudokuSolver { call + ";" } else { call }
    }

    /// LeetCode's 36 owns the board, so the wrapper lends it to a function that borrows it.
    fn board(&self) -> &'static str {
        if self.problem == Problem::ValidSudoku
            && let Some(FnArg::Typed(board)) = self.signature.inputs.last()
            && let Type::Reference(reference) = &*board.ty
        {
            return if reference.mutability.is_some() { "&mut { board }" } else { "&board" };
        }
        "board"
    }

    fn calls(&self, other: &Entry) -> bool {
        rule::reached(self.index, vec![self.id]).contains(&other.id)
    }

    /// Whether it has one parameter, apart from `self`.
    fn takes_one_board(&self) -> bool {
        self.signature.inputs.len() == 1 + usize::from(self.signature.receiver().is_some())
    }

    fn has_leetcodes_type(&self) -> bool {
        let path = self.part.block().map(type_path).unwrap_or_default();
        self.part.scope.leetcodes_solution(&path).is_some()
    }

    fn own_trait(&self) -> Option<&'a syn::Path> {
        self.part.trait_path().filter(|_| self.index.lost_trait(self.part).is_none())
    }

    /// Whether the paste has it in a plain `impl` of LeetCode's `Solution`.
    fn is_on_solution(&self) -> bool {
        self.has_leetcodes_type() && self.own_trait().is_none()
    }

    /// A method needs a wrapper, which must have a name of its own and make a value for `self`.
    fn is_callable(&self) -> bool {
        let mut types = self.part.scope.owner.iter().flat_map(|owner| self.index.named(owner));
        let is_unit = |id: Id| matches!(self.index.parts[id].kind, Kind::Item(Item::Struct(it)) if it.fields.is_empty());
        let has_value =
            self.constructor().is_some() || self.has_leetcodes_type() || types.any(is_unit);
        self.signature.receiver().is_none()
            || self.takes_one_board() && !self.is_on_solution() && has_value
    }

    /// The `new()` that can make a value for `self`.
    fn constructor(&self) -> Option<Id> {
        self.signature.receiver()?;
        let is_new = |f: &Signature| f.ident == "new" && f.inputs.is_empty();
        self.index.parts.iter().position(|part| {
            part.signature().is_some_and(is_new)
                && !part.is_never_pasted
                && part.scope.owner == self.part.scope.owner
        })
    }
}
