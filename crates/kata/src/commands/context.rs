//! What every command needs: the practice folder, and how the user would type another command.

use std::collections::HashSet;
use std::env;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context as _, Result};

use super::terminal::warn;
use crate::paste::Solution;
use crate::practice::Practice;
use crate::problem::{Case, Problem};
use crate::text::{quoted, shown};

pub struct Context {
    pub practice: Practice,
    /// The `--dir` that `kata` was given, which the commands that it suggests need too.
    dir: Option<PathBuf>,
    /// `cargo test` reads the cases for every attempt, and each warning is given once.
    warned: Mutex<HashSet<String>>,
}

impl Context {
    pub fn new(dir: Option<PathBuf>) -> Context {
        let folder = dir.clone().or(env::var_os("KATA_DIR").map(PathBuf::from));
        Context {
            practice: Practice::new(folder.unwrap_or_default()),
            dir,
            warned: Mutex::default(),
        }
    }

    /// The solution with this name, or else the attempt last edited.
    pub fn find(&self, name: Option<&str>) -> Result<Solution> {
        if let Some(name) = name {
            return self.practice.find(name, None);
        }
        let last = self.practice.last_attempt()?.with_context(|| {
            let (folder, start) =
                (shown(&self.practice.attempts_folder()), self.command("start 37"));
            format!("there is no attempt in {folder}; make one with `{start}`")
        })?;
        last.read()
    }

    /// The learner's own cases for every problem that the solution is judged for.
    pub fn cases_for(&self, solution: &Solution) -> Result<Vec<Case>> {
        let cases = solution.problems().into_iter().map(|problem| self.cases(problem));
        Ok(cases.collect::<Result<Vec<_>>>()?.concat())
    }

    /// The learner's own cases. Each board in their file that is left out gets a warning.
    pub fn cases(&self, problem: Problem) -> Result<Vec<Case>> {
        let file = self.practice.cases(problem);
        let contents = file.read()?;
        let mut warned = self.warned.lock().expect("warning does not panic");
        let warnings = contents.left_out.iter().map(|why| format!("{}: {why}", shown(&file.path)));
        warnings.filter(|warning| warned.insert(warning.clone())).for_each(warn);
        Ok(contents.cases)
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
