//! `kata export`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::context::Context;
use super::quote::{paint_errors, quote};
use super::terminal::{FAILED, error, say, tell, warn};
use crate::judge::Judge;
use crate::paste::{Origin, Paste, Solution, UNWRITTEN, syntax, too_new};
use crate::run::compiler::{Compiler, LEETCODES_RUST};
use crate::text::escape;

const PRINTS: [&str; 5] = ["print", "println", "eprint", "eprintln", "dbg"];
const READS_WHILE_COMPILING: [&str; 4] = ["include", "include_str", "include_bytes", "env"];
/// The macros that have no place in a paste, and the end of the warning for each.
const UNWANTED_MACROS: [(&[&str], &str); 3] = [
    (&PRINTS, "prints, and costs time"),
    (&UNWRITTEN, "panics"),
    (&READS_WHILE_COMPILING, "reads something that LeetCode does not have"),
];

/// Print a solution as a paste for LeetCode
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata export 37/dancing-links")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
}

enum Acceptance {
    /// LeetCode can compile this, unless there is a doubt.
    Passed { paste: Paste, doubt: Option<String> },
    /// The errors, as safe text in colour.
    Failed(String),
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let solution = context.find(self.solution.as_deref())?;
        let id = solution.id();
        let checked =
            Judge::new().and_then(|judge| Ok((check(&solution, &judge.compiler)?, judge)));
        let (paste, doubt, judge) = match checked {
            Ok((Acceptance::Passed { paste, doubt }, judge)) => (paste, doubt, Some(judge)),
            Ok((Acceptance::Failed(errors), _)) => {
                let _ = writeln!(io::stderr(), "{errors}\n");
                error(format_args!("{id} does not compile as a paste, so none was printed"));
                return Ok(FAILED.into());
            }
            // A draft needs no compiler.
            Err(why) => {
                (solution.draft()?, Some(format!("the paste was not checked: {why:#}")), None)
            }
        };
        let text = paste.for_leetcode();
        say(if io::stdout().is_terminal() { escape(&text) } else { text }.trim_end())?;
        tell(format_args!("This is {id}{}", verdict(context, judge, &solution)));
        if let Some(version) = &paste.version {
            warn(format_args!("the file has several versions, and the paste calls `{version}`"));
        }
        let tokens = syntax::tokens(&paste.text);
        for (names, harm) in UNWANTED_MACROS {
            for found in names.iter().filter_map(|name| syntax::find(&tokens, &[name, "!"])) {
                warn(format_args!("line {} still has `{}!`, which {harm}", found.line, found.text));
            }
        }
        doubt.into_iter().for_each(warn);
        Ok(ExitCode::SUCCESS)
    }
}

/// Builds the paste with LeetCode's Rust if that is installed. If not, looks for newer code in it.
fn check(solution: &Solution, compiler: &Compiler) -> Result<Acceptance> {
    let old = compiler.of_leetcode();
    let paste = match (solution.compile(old.as_ref().unwrap_or(compiler))?, old) {
        (Ok(built), Some(_)) => return Ok(Acceptance::Passed { paste: built.paste, doubt: None }),
        (Ok(built), None) => built.paste,
        (Err(errors), old) => {
            let which =
                old.map(|_| format!("\n\nThat is from Rust {LEETCODES_RUST}, which LeetCode has."));
            return Ok(Acceptance::Failed(paint_errors(&errors.text) + &which.unwrap_or_default()));
        }
    };
    let mut found = too_new::in_syntax(&paste.text);
    found.extend(too_new::in_library(&paste, compiler)?);
    if found.is_empty() {
        let doubt = format!(
            "the check for LeetCode's Rust was partial; \
             to make it whole, run `rustup toolchain install {LEETCODES_RUST}`"
        );
        return Ok(Acceptance::Passed { paste, doubt: Some(doubt) });
    }
    found.sort_by_key(|found| found.line);
    let mut lines = Vec::new();
    for too_new::TooNew { line, what } in found {
        lines.push(paint_errors(&format!("error: line {line} {what}")));
        lines.extend(quote(solution, Some(line)));
    }
    lines.push(format!("\nLeetCode has Rust {LEETCODES_RUST}, so write that another way."));
    Ok(Acceptance::Failed(lines.join("\n")))
}

/// The end of the sentence that names the solution. It is judged as it stands, on today's cases.
fn verdict(context: &Context, judge: Option<Judge>, solution: &Solution) -> String {
    match (&solution.origin, judge) {
        (Origin::Approach(_), _) => ", a built-in approach.".into(),
        _ if solution.is_blank() => ", which is not started.".into(),
        (_, None) => ", which could not be judged.".into(),
        (_, Some(judge)) => {
            let own = context.cases_for(solution);
            match own.and_then(|own| judge.judge(solution, &own)) {
                Ok(judgement) => format!(". Its verdict is {}.", judgement.verdict()),
                Err(why) => format!(", which could not be judged: {why:#}"),
            }
        }
    }
}
