//! `kata export`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::slice;

use anyhow::Result;

use super::context::Context;
use super::quote::paint_errors;
use super::terminal::{FAILED, error, say, tell, warn};
use crate::judge::Judge;
use crate::paste::{Origin, Solution, leftovers};
use crate::run::compiler::LEETCODES_RUST;
use crate::text::escape;

/// Print a solution as a paste for LeetCode
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata export 37/dancing-links")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let solution = context.find(self.solution.as_deref())?;
        let judge = Judge::new()?;
        let old = judge.compiler.of_leetcode();
        let paste = match solution.compile(old.as_ref().unwrap_or(&judge.compiler))? {
            Ok(built) => built.paste,
            Err(errors) => {
                // The errors are safe text already, and their colours must stay.
                let _ = writeln!(io::stderr(), "{}\n", paint_errors(&errors.text));
                if old.is_some() {
                    tell(format_args!("That is from Rust {LEETCODES_RUST}, which LeetCode has."));
                }
                let id = solution.id();
                error(format_args!("{id} does not compile as a paste, so none was printed"));
                return Ok(FAILED.into());
            }
        };
        let text = paste.for_leetcode();
        say(if io::stdout().is_terminal() { escape(&text) } else { text }.trim_end())?;
        tell(format_args!("This is {}{}", solution.id(), verdict(context, &judge, &solution)?));
        for found in leftovers::find(&paste.text) {
            warn(format_args!(
                "line {} still has `{}!`, which {}",
                found.line, found.name, found.harm
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The end of the sentence that names the solution.
fn verdict(context: &Context, judge: &Judge, solution: &Solution) -> Result<String> {
    Ok(match solution.origin {
        Origin::Approach(_) => ", a built-in approach.".into(),
        _ if solution.is_blank() => ", which is not started.".into(),
        _ => {
            let own = context.cases_for(slice::from_ref(solution))?;
            format!(". Its verdict is {}.", judge.judge(solution, &own)?.verdict())
        }
    })
}
