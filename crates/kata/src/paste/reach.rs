//! Whether a paste can reach anything outside its own process: files, other processes, the network
//! or foreign code. An edited copy of such a paste must never run, since an edit can switch on code
//! that the learner's file never runs.
//!
//! rustc decides. It builds the paste with only the harmless parts of `std` in the place of `std`,
//! so whatever is not listed here is out of reach, under any alias, glob or macro.

use anyhow::{Result, bail};

use super::splice::Splices;
use super::syntax::{self, Token};
use super::text::Paste;
use crate::run::compiler::{Compiler, Refusal, is_in, outermost};
use crate::run::profile::Profile;

/// `core` knows no operating system. In a run, the standard streams are files of the judge's own.
const HARMLESS_STD: &str = "
mod kata_std {
    pub use ::core::*;
    pub use ::std::{alloc, arch, borrow, boxed, collections, error, f32, f64, fmt, hash, io, panic};
    pub use ::std::{prelude, rc, slice, str, string, sync, thread, time, vec};
    pub use ::std::{dbg, eprint, eprintln, format, print, println, thread_local};
    pub mod env { pub use ::std::env::{args, var}; }
    pub mod process { pub use ::std::process::{abort, exit}; }
}";

/// The ways out that do not go through `std`: the language's own, and the judge's driver.
const OTHER_WAYS_OUT: [&str; 6] =
    ["extern", "asm", "global_asm", "naked_asm", "include", "kata_driver"];

/// The first line that may reach outside, if there is one.
pub fn line_that_reaches_out(paste: &Paste, compiler: &Compiler) -> Result<Option<usize>> {
    let confined = confined(&paste.text);
    if confined == paste.text {
        return Ok(None);
    }
    match paste.build(compiler, &(confined + HARMLESS_STD), Profile::QUICKEST)? {
        Ok(_) => Ok(None),
        Err(Refusal::Limit(why)) => bail!(why),
        Err(Refusal::Errors(errors)) => {
            let spans = errors.iter().flat_map(|error| &error.spans).filter(|span| span.is_primary);
            let own = spans.map(outermost).filter(|span| is_in(span, &paste.name));
            Ok(own.map(|span| span.line_start).min().or(Some(paste.function_line)))
        }
    }
}

/// The text with every way out renamed. A macro cannot make up a word, so none escapes this. A name
/// of the learner's own is renamed wherever it stands, and so still compiles.
fn confined(text: &str) -> String {
    let (tokens, mut edits) = (syntax::tokens(text), Splices::default());
    // Two words are judged by their neighbours, unless a macro could give them others.
    let has_macros = syntax::find(&tokens, &["macro_rules"]).is_some();
    for (index, token) in tokens.iter().enumerate() {
        let (before, next) = (&tokens[..index], tokens.get(index + 1));
        let range = token.range.clone();
        match token.text.trim_start_matches("r#") {
            "std" => edits.replace(path_start(before, token)..range.end, " crate::kata_std"),
            // This only names a crate, and its name is the next word.
            "extern" if !has_macros && next.is_some_and(|next| next.text == "crate") => {}
            // `#[path]` takes a module from another file.
            "path" if has_macros || before.last().is_some_and(|mark| mark.text == "#") => {
                edits.replace(range, "kata_path");
            }
            word if OTHER_WAYS_OUT.contains(&word) => edits.replace(range, format!("kata_{word}")),
            _ => {}
        }
    }
    edits.apply(text)
}

/// Where a path starts, which is at the `::` of `::std`.
fn path_start(before: &[Token], first_word: &Token) -> usize {
    match before {
        [.., first, second]
            if first.text == ":" && second.text == ":" && first.range.end == second.range.start =>
        {
            first.range.start
        }
        _ => first_word.range.start,
    }
}
