//! Turns a source into a paste: what LeetCode would compile.
//!
//! Every line keeps its number, so that errors and panics point into the learner's file.
//!
//! The file is cut into [`parts`], each with the words that it [`mentions`], and the [`index`] says
//! which parts a word may mean. LeetCode calls the [`entry`], and the [`rule`] says what else stays.

mod entry;
mod index;
mod mentions;
mod parts;
mod rule;

use syn::{Attribute, Item, TraitItem};

use self::entry::Entry;
use self::index::Index;
use self::mentions::Role;
use self::parts::{Kind, Outline, Scope};
use super::edit::{Edits, bytes};
use super::markers;
use super::syntax::{self, NoPaste};
use crate::problem::Problem;
use crate::run::compiler::{Compiler, Refusal, Source};
use crate::run::crates::{CRATES, Crate};
use crate::run::profile::Profile;
use crate::run::program::Program;

#[derive(Clone, PartialEq)]
pub struct Paste {
    /// The file that errors and panics name.
    pub name: String,
    pub problem: Problem,
    /// The other problem, if the source has its function too, and not merely as a helper.
    pub also: Option<Problem>,
    pub text: String,
    /// How many lines come from the source. Any others are the wrapper.
    pub own_lines: usize,
    /// The line of the problem's function.
    pub function_line: usize,
    /// Which of LeetCode's crates it uses.
    pub crates: Vec<&'static Crate>,
}

impl Paste {
    /// `meant_for` settles which problem is meant, should the source define both functions.
    pub fn draft(name: String, source: &str, meant_for: Option<Problem>) -> Result<Paste, NoPaste> {
        let source = syntax::without_shebang(source);
        let region = markers::marked_region(source);
        let source = region.as_deref().unwrap_or(source);
        match syntax::with_parsed(source, |file| Paste::of_file(name, source, file, meant_for))? {
            Err(NoPaste::NoFunction) if region.is_some() => Err(NoPaste::NoFunctionInRegion),
            paste => paste,
        }
    }

    fn of_file(
        name: String,
        source: &str,
        file: &syn::File,
        meant_for: Option<Problem>,
    ) -> Result<Paste, NoPaste> {
        file.items.iter().try_for_each(check_solution)?;
        let mut outline = Outline::default();
        outline.add_items(&file.items, Scope::default());
        let Outline { parts, mut edits } = outline;
        let index = Index::new(&parts);
        let entries = Entry::all(&index, meant_for);
        let entry = entries.first().ok_or_else(|| why_no_function(file))?;
        let wrappers = entries.iter().map(|entry| entry.expose(source, &mut edits));
        let wrappers = wrappers.collect::<Result<String, NoPaste>>()?;

        let reached = rule::reached(&index, entries.iter().flat_map(Entry::roots).collect());
        let left_out = rule::left_out(&index, &reached);
        let mut libraries = Vec::new();
        demote(&file.attrs, source, &mut edits);
        for (id, part) in parts.iter().enumerate() {
            if left_out.contains(&id) {
                demote(&part.attributes, source, &mut edits);
                edits.replace(part.range.clone(), "");
            } else {
                let paths =
                    part.mentions.iter().filter(|it| matches!(it.role, Role::Module | Role::Loose));
                libraries.extend(
                    paths.filter(|it| index.meanings(id, it).is_empty()).map(|it| &it.word),
                );
            }
            if reached.contains(&id)
                && let (Kind::Item(Item::Impl(block)), Some(lost)) =
                    (part.kind, index.lost_trait(part))
            {
                edits.replace(bytes(lost).start..bytes(&block.self_ty).start, "");
            }
        }
        let text = format!("{}\n", edits.apply(source).trim_end());
        Ok(Paste {
            name,
            problem: entry.problem,
            also: entries.get(1).map(|other| other.problem),
            own_lines: text.lines().count(),
            text: text + &wrappers,
            function_line: entry.line(),
            crates: CRATES
                .iter()
                .filter(|known| libraries.iter().any(|&word| word == known.name))
                .collect(),
        })
    }

    /// Builds `text`, which is this paste's own or a rewriting of it that keeps its lines.
    pub fn build(
        &self,
        compiler: &Compiler,
        text: &str,
        profile: Profile,
    ) -> anyhow::Result<Result<Program, Refusal>> {
        let text = profile.program(text, self.problem);
        compiler.build(
            &Source { name: &self.name, text: &text, crates: &self.crates },
            profile,
            &[],
        )
    }

    /// The text without the `// kata: guess` comments, which mean something only to the judge.
    pub fn for_leetcode(&self) -> String {
        markers::without_guesses(&self.text)
    }

    /// Lines that are neither blank nor comments, without the wrapper.
    pub fn lines_of_code(&self) -> usize {
        let lines = self.text.lines().take(self.own_lines).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count()
    }
}

/// Doc comments become plain ones, and other attributes go.
fn demote(attributes: &[Attribute], source: &str, edits: &mut Edits) {
    for range in attributes.iter().map(bytes) {
        let text = match source[range.clone()].split_at_checked(3) {
            Some(("//!" | "///", rest)) if !rest.starts_with(['/', '!']) => format!("//{rest}"),
            Some(("//!" | "///", rest)) => format!("// {rest}"),
            Some(("/*!" | "/**", rest)) => format!("/* {rest}"),
            _ => String::new(),
        };
        edits.replace(range, text);
    }
}

/// Refuses a `Solution` of the file's own that LeetCode's cannot stand in for.
fn check_solution(item: &Item) -> Result<(), NoPaste> {
    let Some(name) = parts::name_of(item).filter(|name| name == "Solution") else { return Ok(()) };
    let line = name.span().start().line;
    let is_provided = |it: &TraitItem| matches!(it, TraitItem::Fn(f) if f.default.is_some());
    let form = match item {
        Item::Struct(it) if !it.fields.is_empty() => return Err(NoPaste::Fields(line)),
        Item::Enum(it) if !it.variants.is_empty() => "an enum with variants",
        Item::Trait(it) if it.items.iter().any(is_provided) => "a trait with provided methods",
        Item::Mod(_) => "a module",
        _ => return Ok(()),
    };
    Err(NoPaste::NameTaken { line, form })
}

/// Tells a function in a place where LeetCode cannot call it from no function at all.
fn why_no_function(file: &syn::File) -> NoPaste {
    let words = syntax::words(file);
    let found = words.windows(2).find(|pair| pair[0] == "fn" && parts::is_problem(&pair[1]));
    found.map_or(NoPaste::NoFunction, |pair| NoPaste::OutOfReach(pair[1].span().start().line))
}
