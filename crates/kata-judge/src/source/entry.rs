//! Finds a problem's function, and lets LeetCode call it as `Solution::...`.

use quote::ToTokens;
use syn::{FnArg, ImplItem, Item, ItemImpl, ReceiverKind, Safety, Signature, Type, Visibility};

use super::edit::{Edit, bytes};
use super::links::lost_trait;
use super::outline::{Id, Kind, Module, Part};
use super::resolve::{Names, Target};
use super::syntax::NoPaste;
use crate::base::names::Problem;

pub(super) struct Entry<'a> {
    pub problem: Problem,
    pub id: Id,
    names: &'a Names<'a>,
    part: &'a Part<'a>,
    signature: &'a Signature,
    block: Option<&'a ItemImpl>,
}

/// What LeetCode needs before it can call a function.
#[derive(Default)]
pub(super) struct Access {
    pub edit: Option<Edit>,
    /// The text to append to the paste.
    pub wrapper: String,
    /// The constructor that the wrapper calls.
    pub constructor: Option<Id>,
}

impl<'a> Entry<'a> {
    /// Of several functions with the problem's name, the first of those nearest to LeetCode's form.
    pub(super) fn find(names: &'a Names<'a>, problem: Problem) -> Option<Entry<'a>> {
        let entries = names.parts.iter().enumerate().filter_map(|(id, part)| {
            let block = if let Kind::Member(block, _) = part.kind { Some(block) } else { None };
            let is_generic = block.is_some_and(|block| block.generics.type_params().count() > 0);
            let entry = Entry { problem, id, names, part, signature: part.signature()?, block };
            (part.is_named(problem.spec().function) && !part.is_test && !is_generic)
                .then_some(entry)
        });
        entries.min_by_key(|entry| {
            let in_trait = entry.part.is_in_trait_impl();
            let owner = entry.block.map(|block| block.self_ty.to_token_stream().to_string());
            (
                !entry.is_on_solution() || in_trait,
                !entry.takes_one_board(),
                !owner.is_some_and(|owner| owner.ends_with("Solution")),
                in_trait,
                entry.part.module != Module::Top,
            )
        })
    }

    pub(super) fn line(&self) -> usize {
        self.signature.ident.span().start().line
    }

    /// Whether it has one parameter, apart from `self`.
    pub(super) fn takes_one_board(&self) -> bool {
        self.signature.inputs.len() == 1 + usize::from(self.signature.receiver().is_some())
    }

    /// Whether the paste has it in a plain `impl` of LeetCode's `Solution`.
    pub(super) fn is_on_solution(&self) -> bool {
        self.names.targets[self.id] == Target::Solution && self.own_trait().is_none()
    }

    /// A method needs a wrapper, which must have a name of its own and make a value for `self`.
    pub(super) fn is_callable(&self) -> bool {
        let has_value = self.constructor().is_some() || !self.owner_has_fields();
        self.signature.receiver().is_none()
            || self.takes_one_board() && !self.is_on_solution() && has_value
    }

    fn own_trait(&self) -> Option<&'a syn::Path> {
        let block = self.block?;
        let is_lost = lost_trait(self.names, self.part.module, block).is_some();
        block.trait_.as_ref().filter(|_| !is_lost).map(|(path, _)| path)
    }

    pub(super) fn access(&self, source: &str) -> Result<Access, NoPaste> {
        if !self.is_callable() {
            let form = if self.part.is_in_trait_impl() { "in a trait impl" } else { "a method" };
            return Err(NoPaste::TakesSelf { line: self.line(), form, problem: self.problem });
        }
        if self.is_on_solution() {
            return Ok(Access { edit: self.make_public(), ..Access::default() });
        }
        let (signature, constructor) = (self.problem.spec().signature, self.constructor());
        let call = self.call(source);
        let mut access = Access { constructor, ..Access::default() };
        if let Module::Inline(module) = self.part.module {
            // Inside the module, the wrapper may call what is private there.
            let brace = self.names.parts[module].range.end - 1;
            let wrapper = format!("impl crate::Solution {{ {signature} {{ {call} }} }} ");
            access.edit = Some(Edit::replace(brace..brace, wrapper));
        } else {
            access.wrapper =
                format!("\nimpl Solution {{\n    {signature} {{\n        {call}\n    }}\n}}\n");
        }
        Ok(access)
    }

    /// A function in a module, or in what was a trait's `impl`, may lack `pub`.
    fn make_public(&self) -> Option<Edit> {
        let Kind::Member(block, ImplItem::Fn(function)) = self.part.kind else { return None };
        let is_in_reach = self.part.module == Module::Top && block.trait_.is_none();
        let range = self.part.range.start..bytes(&function.sig).start;
        (!is_in_reach && !matches!(function.vis, Visibility::Public(_)))
            .then(|| Edit::replace(range, "pub "))
    }

    /// The wrapper's body.
    fn call(&self, source: &str) -> String {
        let written = |range| str::replace(&source[range], '\n', " ");
        let owner = self.block.map(|block| match self.names.targets[self.id] {
            Target::Solution => "Self".into(),
            _ => written(bytes(&block.self_ty)),
        });
        let path = match (&owner, self.own_trait()) {
            (Some(owner), Some(own)) => format!("<{owner} as {}>::", written(bytes(own))),
            (Some(owner), None) => format!("<{owner}>::"),
            (None, _) => String::new(),
        };
        let mut arguments = Vec::new();
        if let (Some(receiver), Some(owner)) = (self.signature.receiver(), owner) {
            let lend = if matches!(receiver.kind, ReceiverKind::Value) { "" } else { "&mut " };
            arguments.push(match self.constructor() {
                Some(_) => format!("{lend}<{owner}>::new()"),
                None => format!("{lend}{owner} {{}}"),
            });
        }
        arguments.push(self.board().into());
        let mut call = format!("{path}{}({})", self.signature.ident, arguments.join(", "));
        if matches!(self.signature.safety, Safety::Unsafe(_)) {
            call = format!("unsafe {{ {call} }}");
        }
        if self.problem == Problem::SudokuSolver { call + ";" } else { call }
    }

    /// LeetCode's 36 owns the board, so the wrapper lends it to a function that borrows it.
    fn board(&self) -> &'static str {
        let (Problem::ValidSudoku, Some(FnArg::Typed(board))) =
            (self.problem, self.signature.inputs.last())
        else {
            return "board";
        };
        match &*board.ty {
            Type::Reference(reference) if reference.mutability.is_some() => "&mut { board }",
            Type::Reference(_) => "&board",
            _ => "board",
        }
    }

    /// The `new()` that can make a value for `self`.
    fn constructor(&self) -> Option<Id> {
        self.signature.receiver()?;
        self.names.parts.iter().zip(&self.names.targets).position(|(part, &owner)| {
            let is_new = part.signature().is_some_and(|f| f.ident == "new" && f.inputs.is_empty());
            is_new && !part.is_test && owner == self.names.targets[self.id]
        })
    }

    fn owner_has_fields(&self) -> bool {
        let Target::Item(owner) = self.names.targets[self.id] else { return false };
        !matches!(self.names.parts[owner].kind, Kind::Item(Item::Struct(it)) if it.fields.is_empty())
    }
}
