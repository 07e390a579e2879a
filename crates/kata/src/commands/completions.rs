//! `kata completions`

use std::process::ExitCode;

use anyhow::Result;

use crate::commands::terminal::say;

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(kata completions bash)")]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, mut kata: clap::Command) -> Result<ExitCode> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut kata, "kata", &mut script);
        say(String::from_utf8(script)?.trim_end())?;
        Ok(ExitCode::SUCCESS)
    }
}
