//! What every command needs: the practice folder, and how the user would type another command.

use std::env;
use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;

use crate::paste::Solution;
use crate::practice::Practice;
use crate::text::quoted;

pub struct Context {
    pub practice: Practice,
    /// The `--dir` that `kata` was given, which the commands that it suggests need too.
    dir: Option<PathBuf>,
}

impl Context {
    pub fn new(dir: Option<PathBuf>) -> Context {
        let folder = dir.clone().or(env::var_os("KATA_DIR").map(PathBuf::from));
        Context { practice: Practice::new(folder.unwrap_or_default()), dir }
    }

    /// The solution with this name, or else the attempt last edited.
    pub fn find(&self, name: Option<&str>) -> Result<Solution> {
        match name {
            Some(name) => self.practice.find(name, None),
            None => self.practice.last_attempt()?.read(),
        }
    }

    /// A `kata` command, as the user would type it.
    pub fn command(&self, arguments: impl Display) -> String {
        let kata = if env::var_os("CARGO").is_some() { "cargo kata" } else { "kata" };
        let dir = self.dir.as_ref().map(|dir| format!(" --dir {}", quoted(&dir.to_string_lossy())));
        format!("{kata} {arguments}{}", dir.unwrap_or_default())
    }

    /// The command that does this to the solution.
    pub fn on(&self, solution: &Solution, action: &str) -> String {
        self.command(format_args!("{action} {}", quoted(&solution.id())))
    }
}
