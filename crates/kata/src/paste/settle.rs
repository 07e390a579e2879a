//! Lets rustc decide what a paste leaves out.
//!
//! The draft is built as it stands. If rustc cannot resolve a name, the part that holds the name
//! goes, and the rest is built again. That ends with a program, or with an error in a part that
//! must stay.

use std::collections::BTreeMap;
use std::iter;

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use serde::{Deserialize, Serialize};

use super::compile_error::CompileError;
use super::draft::{Draft, Input};
use super::lost_constant::LostConstant;
use super::markers::marked_region;
use super::part::{PartKind, outwards};
use super::syntax::{self, NoPaste};
use super::text::Paste;
use crate::run::compiler::{Compiler, Refusal, is_in, line_in, outermost};
use crate::run::profile::Profile;
use crate::run::program::Program;

/// Each build takes one link of a chain of calls, so a very long chain is given up.
const MOST_BUILDS: usize = 20;
/// rustc's codes for a path, an import and a trait that it cannot find.
const NO_SUCH_PATH: &str = "E0433";
const NO_SUCH_IMPORT: &str = "E0432";
const NO_SUCH_TRAIT: &str = "E0405";
/// Its codes for any other name that is missing, or that means something else without its import.
const NO_SUCH_NAME: [&str; 10] = [
    "E0107",
    "E0404",
    NO_SUCH_TRAIT,
    "E0412",
    "E0422",
    "E0425",
    "E0531",
    "E0532",
    "E0599",
    "E0782",
];

/// A paste that compiles, and the program that was built of it.
pub struct Built {
    pub paste: Paste,
    pub program: Program,
}

/// What rustc has said of a source. It is remembered, so that the failing builds are not repeated.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct RustcAnswers {
    /// The `cfg` conditions that do not hold.
    off: Vec<String>,
    /// The parts that it made go.
    removed: Vec<usize>,
    /// The parts that it takes only with the file's lint levels.
    with_lint_levels: Vec<usize>,
}

/// Makes the paste, and builds it.
pub fn settle(
    input: &Input,
    compiler: &Compiler,
    profile: Profile,
) -> Result<Result<Built, CompileError>> {
    let key = ("paste", compiler.edition(), input);
    let known: RustcAnswers = compiler.cache.recall(&key).unwrap_or_default();
    let mut off = known.off.clone();
    let mut draft = Draft::new(input, &off);
    if let Ok(unsure) = &draft
        && !unsure.open_conditions.is_empty()
        && known == RustcAnswers::default()
    {
        off = turned_off(&unsure.open_conditions, &unsure.paste(), compiler)?;
        draft = Draft::new(input, &off);
    }
    let mut settling = match draft {
        Ok(draft) => Settling { draft, causes: BTreeMap::new(), compiler, profile },
        Err(why) => return explain(input, compiler, &why).map(Err),
    };
    known.removed.iter().for_each(|&id| settling.draft.parts[id].is_gone = true);
    known.with_lint_levels.iter().for_each(|&id| settling.draft.parts[id].needs_lint_levels = true);

    let built = settling.run()?;
    let removed = known.removed.iter().chain(settling.causes.keys()).copied().collect();
    let parts = &settling.draft.parts;
    let with_lint_levels = (0..parts.len()).filter(|&id| parts[id].needs_lint_levels).collect();
    let found = RustcAnswers { off, removed, with_lint_levels };
    if built.is_ok() && found != known {
        compiler.cache.keep(&key, &found)?;
    }
    Ok(built)
}

/// Asks about each condition on a line of its own, which is an error if the condition is off.
fn turned_off(conditions: &[String], paste: &Paste, compiler: &Compiler) -> Result<Vec<String>> {
    let ask = |cfg| format!("const _: () = {{ #[{cfg}] struct On; let _: On; }};\n");
    let text: String = conditions.iter().map(ask).collect();
    let Err(Refusal::Errors(errors)) = paste.build(compiler, &text, Profile::LeetCode)? else {
        return Ok(Vec::new());
    };
    let lines = errors.iter().filter_map(|error| line_in(error, &paste.name));
    Ok(lines.filter_map(|line| conditions.get(line - 1).cloned()).collect())
}

/// Says why there is no paste. For a syntax error, rustc has the better words.
fn explain(input: &Input, compiler: &Compiler, why: &NoPaste) -> Result<CompileError> {
    let (name, region) = (&input.name, marked_region(&input.source));
    let refusal = match why {
        NoPaste::Syntax { .. } => compiler.check(name, region.as_ref().unwrap_or(&input.source))?,
        _ => None,
    };
    Ok(match refusal {
        Some(Refusal::Errors(mut errors)) => {
            // The source still lacks `Solution` and has its imports, so errors with a code may be
            // false. Syntax errors have none.
            if errors.iter().any(|error| error.code.is_none()) {
                errors.retain(|error| error.code.is_none());
            }
            CompileError::of(errors, name)
        }
        Some(Refusal::Limit(text)) => CompileError::new(text),
        None => CompileError::new(format!("{name}: {why}")),
    })
}

/// A draft that is built again and again, until rustc takes it or it has nothing more to give up.
struct Settling<'a> {
    draft: Draft,
    /// For each part that rustc made go, the errors in the learner's file that led to it.
    causes: BTreeMap<usize, Vec<Diagnostic>>,
    compiler: &'a Compiler,
    profile: Profile,
}

impl Settling<'_> {
    fn run(&mut self) -> Result<Result<Built, CompileError>> {
        let mut builds = 0;
        loop {
            let paste = self.draft.paste();
            builds += 1;
            let errors = match paste.build(self.compiler, &paste.text, self.profile)? {
                Ok(program) => return self.unless_changed(Built { paste, program }),
                Err(Refusal::Limit(text)) => return Ok(Err(CompileError::new(text))),
                Err(Refusal::Errors(errors)) => errors,
            };
            let has_another_try = builds < MOST_BUILDS
                && (self.remove(&errors, &paste) || self.allow_lints(&errors, &paste));
            if !has_another_try {
                return Ok(Err(self.report(&errors, &paste)));
            }
        }
    }

    /// A paste that compiles is still refused if what it left out has changed its meaning.
    fn unless_changed(&self, built: Built) -> Result<Result<Built, CompileError>> {
        if let Some(causes) = self.still_used(&built.paste)? {
            return Ok(Err(CompileError::of(causes, &built.paste.name)));
        }
        Ok(self.lost_constant(&built.paste)?.map_or(Ok(built), Err))
    }

    fn report(&self, errors: &[Diagnostic], paste: &Paste) -> CompileError {
        let own: Vec<_> = errors.iter().flat_map(|error| self.causes_of(error, paste)).collect();
        if own.is_empty() {
            CompileError::of_call(&errors[0], paste)
        } else {
            CompileError::of(own, &paste.name)
        }
    }

    /// Removes each part that may go for one of the errors, and says whether there was any.
    fn remove(&mut self, errors: &[Diagnostic], paste: &Paste) -> bool {
        let mut going = Vec::new();
        for error in errors {
            let ids = self.parts_with(error, paste).filter(|&id| self.goes_for(id, error));
            going.extend(ids.map(|id| (id, self.causes_of(error, paste))));
        }
        let is_any = !going.is_empty();
        for (id, causes) in going {
            self.draft.parts[id].is_gone = true;
            self.causes.entry(id).or_default().extend(causes);
        }
        is_any
    }

    /// Gives the file's lint levels to each item that a lint refuses, and says whether any lacked them.
    fn allow_lints(&mut self, errors: &[Diagnostic], paste: &Paste) -> bool {
        let parts = &self.draft.parts;
        let lints = errors.iter().filter(|error| code(error).starts_with(char::is_lowercase));
        let ids = lints.flat_map(|lint| self.parts_with(lint, paste));
        let items = ids.filter_map(|id| outwards(parts, id).last());
        let lacking = Vec::from_iter(items.filter(|&id| !parts[id].needs_lint_levels));
        lacking.iter().for_each(|&id| self.draft.parts[id].needs_lint_levels = true);
        !lacking.is_empty() && !self.draft.lint_levels.is_empty()
    }

    /// The innermost parts that an error is in.
    fn parts_with(&self, error: &Diagnostic, paste: &Paste) -> impl Iterator<Item = usize> {
        let ends = spans(error, paste).map(|span| span.byte_end.saturating_sub(1) as usize);
        ends.filter_map(|byte| self.draft.part_at(byte))
    }

    /// Whether this error makes the part go, or is the learner's to mend.
    fn goes_for(&self, id: usize, error: &Diagnostic) -> bool {
        let (parts, code) = (&self.draft.parts, code(error));
        let offers_import = suggestions(error).any(|code| code.contains("::"));
        let offers_name = suggestions(error).any(|code| !code.contains("::"));
        let is_in_repository = !self.causes.is_empty()
            || parts.iter().any(|part| part.is_gone && part.kind == PartKind::Import);
        let is_unresolved = match code {
            // A macro or an attribute.
            "" => error.message.starts_with("cannot find"),
            // In a file that shows no sign of a repository, these are the learner's slips.
            NO_SUCH_PATH | NO_SUCH_IMPORT => is_in_repository || !offers_import,
            _ if NO_SUCH_NAME.contains(&code) => {
                is_in_repository || error.message.contains("`Solution`")
            }
            _ => false,
        };
        let is_typo = ["", NO_SUCH_TRAIT].contains(&code) && offers_name;
        match parts[id].kind {
            _ if parts[id].is_gone => false,
            PartKind::Import => true,
            PartKind::Item => is_unresolved,
            PartKind::Header => is_unresolved && !is_typo,
            PartKind::Fixed => false,
        }
    }

    /// The errors in the learner's own lines that explain an error. One about a name that has gone
    /// stands for those that made it go.
    fn causes_of(&self, error: &Diagnostic, paste: &Paste) -> Vec<Diagnostic> {
        let written = |span: &DiagnosticSpan| {
            paste.text.get(span.byte_start as usize..span.byte_end as usize)
        };
        let names: Vec<&str> = spans(error, paste).filter_map(written).collect();
        let causes: Vec<_> = self.gone(&names).flat_map(|(_, causes)| causes).cloned().collect();
        if !causes.is_empty() || line_in(error, &paste.name) > Some(paste.own_lines) {
            return causes;
        }
        // What a type cannot do may be the work of an `impl` that has gone.
        let is_about = |id: usize| {
            let owner = self.draft.parts[id].implements_for.as_ref();
            !NO_SUCH_NAME.contains(&code(error))
                && owner.is_some_and(|owner| error.message.contains(&format!("`{owner}")))
        };
        let lost =
            self.causes.iter().filter(|(id, _)| is_about(**id)).flat_map(|(_, causes)| causes);
        iter::once(error).chain(lost).cloned().collect()
    }

    /// The parts with one of these names that rustc made go, alone or with others, and why.
    fn gone(&self, names: &[&str]) -> impl Iterator<Item = (usize, &Vec<Diagnostic>)> {
        let parts = &self.draft.parts;
        let named = (0..parts.len())
            .filter(|&id| parts[id].name.as_deref().is_some_and(|name| names.contains(&name)));
        named.filter_map(|id| {
            Some((id, outwards(parts, id).find_map(|part| self.causes.get(&part))?))
        })
    }

    /// A name can take another meaning once its part has gone: a constant in a pattern becomes a
    /// variable, and a method gives way to a trait's. A build with decoys in the place of such
    /// parts shows whether the paste used one. If so, this gives the errors that made them go.
    fn still_used(&self, paste: &Paste) -> Result<Option<Vec<Diagnostic>>> {
        if self.causes.is_empty() {
            return Ok(None);
        }
        let words = syntax::tokens(&paste.text);
        let words: Vec<&str> = words.iter().map(|token| &*token.text).collect();
        let (ids, causes): (Vec<usize>, Vec<_>) =
            self.gone(&words).filter(|(id, _)| self.draft.parts[*id].decoy.is_some()).unzip();
        let is_used = !ids.is_empty()
            && paste.build(self.compiler, &self.draft.with_decoys(&ids), self.profile)?.is_err();
        Ok(is_used.then(|| causes.into_iter().flatten().cloned().collect()))
    }

    /// A glob names nothing that a decoy could stand for, so its constants are looked for apart.
    fn lost_constant(&self, paste: &Paste) -> Result<Option<CompileError>> {
        let parts = &self.draft.parts;
        let globs = (0..parts.len()).filter(|&id| parts[id].is_glob);
        let lost = globs.flat_map(|id| outwards(parts, id)).filter(|&id| parts[id].is_gone);
        let lost = Vec::from_iter(lost);
        if lost.is_empty() {
            return Ok(None);
        }
        let causes = lost.iter().filter_map(|id| self.causes.get(id));
        let causes = Vec::from_iter(causes.flatten().cloned());
        let found = LostConstant::find(paste, self.compiler, self.profile)?;
        Ok(found.map(|constant| match causes.is_empty() {
            true => CompileError::of_lost_constant(&constant, paste),
            false => CompileError::of(causes, &paste.name),
        }))
    }
}

/// The code that rustc offers as a cure.
fn suggestions(error: &Diagnostic) -> impl Iterator<Item = &str> {
    let spans = error.children.iter().flat_map(|help| &help.spans);
    spans.filter_map(|span| span.suggested_replacement.as_deref())
}

fn code(error: &Diagnostic) -> &str {
    error.code.as_ref().map_or("", |id| &id.code)
}

/// Where an error is in the paste.
fn spans<'a>(error: &'a Diagnostic, paste: &Paste) -> impl Iterator<Item = &'a DiagnosticSpan> {
    let primary = error.spans.iter().filter(|span| span.is_primary);
    primary.map(outermost).filter(|span| is_in(span, &paste.name))
}
