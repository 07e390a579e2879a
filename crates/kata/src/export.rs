//! `kata export`

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use kata_judge::{Practice, escape};

use crate::terminal::say;

/// Print a solution as a paste for LeetCode
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata export 37/dancing-links")]
pub struct Args {
    /// A file, attempt or approach [default: the last edited attempt]
    solution: Option<String>,
}

impl Args {
    pub fn run(self, practice: &Practice) -> Result<ExitCode> {
        let paste = crate::judge::find(practice, self.solution.as_deref())?.export()?;
        say(if io::stdout().is_terminal() { escape(&paste) } else { paste }.trim_end())?;
        Ok(ExitCode::SUCCESS)
    }
}
