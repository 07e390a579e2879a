//! `kata export`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use kata_judge::internal::{check_paste, command, logged_verdict, quoted};
use kata_judge::{Error, Judge, Practice, Solution, escape};

use crate::terminal::{error, say, tell, warn};

/// Print a solution as a paste for LeetCode
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata export 37/dancing-links")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let solution = crate::find(practice, self.solution.as_deref())?;
        let warnings = match Judge::new().and_then(|judge| check_paste(&judge, &solution)) {
            Ok(Ok(warnings)) => warnings.into_iter().map(|warning| warning.text).collect(),
            Ok(Err(errors)) => {
                // The errors are safe text already, and their colours must stay.
                let _ = writeln!(io::stderr(), "{errors}\n");
                error(format_args!(
                    "{} does not compile as a paste, so none was printed",
                    solution.id()
                ));
                return Ok(crate::FAILED.into());
            }
            // Making a paste needs no compiler.
            Err(
                why @ (Error::NoCompiler(..)
                | Error::Toolchain(_)
                | Error::Crate(..)
                | Error::Io(..)),
            ) => {
                vec![format!("the paste was not checked: {why}")]
            }
            Err(why) => return Err(why.into()),
        };
        let paste = solution.export()?;
        say(if io::stdout().is_terminal() { escape(&paste) } else { paste }.trim_end())?;
        tell(format_args!("This is {}{}", solution.id(), standing(practice, &solution)));
        warnings.iter().for_each(warn);
        Ok(ExitCode::SUCCESS)
    }
}

/// The end of the sentence that names the solution.
fn standing(practice: &Practice, solution: &Solution) -> String {
    let is_approach =
        solution.problem().is_some_and(|p| Solution::approaches(p).contains(solution));
    match logged_verdict(practice, solution) {
        Some(verdict) => format!(". Its verdict is {verdict}."),
        None if is_approach => ", a built-in approach.".into(),
        None if solution.is_blank() => ", which is not started.".into(),
        None => format!(
            ", which has no verdict as it stands: {}",
            command(format_args!("judge {}", quoted(solution.id())))
        ),
    }
}
