//! Turns a source into a paste: what LeetCode would compile.
//!
//! Every line keeps its number, so that errors and panics point into the learner's file.

use proc_macro2::TokenTree;
use quote::ToTokens;

use super::crates::{CRATES, Crate};
use super::edit::{self, Edit};
use super::entry::Entry;
use super::links::Links;
use super::outline::{self, Id};
use super::resolve::Names;
use super::syntax::{self, NoPaste};
use super::{markers, strip};
use crate::base::names::Problem;

pub(crate) struct Paste {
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
    pub(crate) fn of(source: &str, meant_for: Option<Problem>) -> Result<Paste, NoPaste> {
        let source = strip::shebang(source);
        let region = markers::marked_region(source);
        let source = region.as_deref().unwrap_or(source);
        match syntax::with_parsed(source, |file| Paste::of_file(source, file, meant_for))? {
            Err(NoPaste::NoFunction) if region.is_some() => Err(NoPaste::NoFunctionInRegion),
            paste => paste,
        }
    }

    fn of_file(
        source: &str,
        file: &syn::File,
        meant_for: Option<Problem>,
    ) -> Result<Paste, NoPaste> {
        let parts = outline::parts(file);
        strip::check_solution(&parts)?;
        let names = Names::new(&parts);
        let links: Vec<Links> = (0..parts.len()).map(|id| Links::of(&names, id)).collect();
        let entries = entries(&names, &links, meant_for);
        let entry = entries.first().ok_or_else(|| why_no_function(file))?;

        let mut edits: Vec<Edit> = file.attrs.iter().map(|a| Edit::demote(source, a)).collect();
        let (mut roots, mut wrappers) = (Vec::new(), String::new());
        for entry in &entries {
            let access = entry.access(source)?;
            roots.push(entry.id);
            roots.extend(access.constructor);
            edits.extend(access.edit);
            wrappers += &access.wrapper;
        }

        let left_out = strip::left_out(&names, &links, &strip::reached(&names, &links, roots));
        let mut used = Vec::new();
        for (id, part) in parts.iter().enumerate() {
            if left_out.contains(&id) {
                edits.extend(strip::remove(source, part));
            } else {
                edits.extend_from_slice(&links[id].edits);
                used.extend(links[id].crates.iter().map(|known| known.name));
            }
        }
        let text = format!("{}\n", edit::apply(source, edits).trim_end());
        Ok(Paste {
            problem: entry.problem,
            also: entries.get(1).map(|other| other.problem),
            own_lines: text.lines().count(),
            text: text + &wrappers,
            function_line: entry.line(),
            crates: CRATES.iter().filter(|known| used.contains(&known.name)).collect(),
        })
    }

    /// The text without the `// kata: guess` comments, which mean something only to the judge.
    pub(crate) fn for_leetcode(&self) -> String {
        markers::without_guesses(&self.text)
    }

    /// Lines that are neither blank nor comments, without the wrapper.
    pub(crate) fn lines_of_code(&self) -> usize {
        let lines = self.text.lines().take(self.own_lines).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count()
    }
}

/// The function to judge, and then the other problem's, unless that is only a helper.
fn entries<'a>(names: &'a Names, links: &[Links], meant_for: Option<Problem>) -> Vec<Entry<'a>> {
    let find = || Problem::ALL.into_iter().filter_map(|problem| Entry::find(names, problem));
    let calls =
        |from: Id, to: Id| from != to && strip::reached(names, links, vec![from]).contains(&to);
    let first = find().max_by_key(|entry| {
        (
            Some(entry.problem) == meant_for,
            entry.takes_one_board(),
            !find().any(|other| calls(other.id, entry.id)),
            entry.is_on_solution(),
            entry.problem == Problem::SudokuSolver,
        )
    });
    let Some(first) = first else { return Vec::new() };
    let other = find().find(|other| {
        other.id != first.id
            && other.takes_one_board()
            && other.is_callable()
            && !calls(first.id, other.id)
    });
    [first].into_iter().chain(other).collect()
}

/// Tells a function in a place where LeetCode cannot call it from no function at all.
fn why_no_function(file: &syn::File) -> NoPaste {
    let is_problem =
        |name: String| Problem::ALL.iter().any(|problem| name == problem.spec().function);
    let line = syntax::flatten(file.to_token_stream()).windows(2).find_map(|pair| match pair {
        [TokenTree::Ident(word), name] if word == "fn" && is_problem(name.to_string()) => {
            Some(name.span().start().line)
        }
        _ => None,
    });
    line.map_or(NoPaste::NoFunction, NoPaste::OutOfReach)
}
