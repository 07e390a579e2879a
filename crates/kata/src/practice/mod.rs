//! The learner's folder: `attempts/`, `cases/`, `submissions/` and `log.jsonl`.

pub mod attempts;
pub mod cases;
mod course;
mod files;
pub mod history;
mod log;
pub mod moments;
pub mod review;
pub mod start;
mod submissions;

use std::path::{Path, PathBuf};

use self::attempts::Attempt;
use crate::paste::Solution;
use crate::problem::{Approach, Problem};
use anyhow::Result;

/// The learner's folder. Nothing in it is made until it is needed.
#[derive(Clone, Debug)]
pub struct Practice {
    folder: PathBuf,
}

impl Practice {
    /// The practice kept in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Practice {
        Practice { folder: folder.into() }
    }

    /// The solution that a learner means by this: a path, an attempt's name or an approach's,
    /// or `NAME@N` for an attempt's Nth submission.
    /// The approach's problem may be left out where `problem` or the name settles it.
    pub fn find(&self, name: &str, problem: Option<Problem>) -> Result<Solution> {
        let mut attempts = self.files()?;
        let path = Path::new(name);
        let file = path.canonicalize().ok().filter(|file| file.is_file());
        let is_it = |attempt: &&Attempt| match &file {
            Some(file) => attempt.path.canonicalize().is_ok_and(|own| own == *file),
            None => attempt.name == name.strip_suffix(".rs").unwrap_or(name),
        };
        if let Some(attempt) = attempts.iter().find(is_it) {
            return attempt.read();
        }
        if path.is_file() || name.ends_with(".rs") {
            return Solution::from_file(path);
        }

        if let Some((attempt, Ok(number))) = name.rsplit_once('@').map(|(a, n)| (a, n.parse())) {
            return self.submission(attempt, number);
        }

        let (problem, approach) = match name.split_once('/') {
            Some((problem, approach)) => (problem.parse().ok(), approach),
            None => (problem, name),
        };
        let approaches =
            Problem::ALL.into_iter().filter(|&p| problem.is_none_or(|problem| p == problem));
        let approaches: Vec<Solution> =
            approaches.flat_map(Approach::all).map(Solution::from).collect();
        let approach = approach.to_lowercase().replace('_', "-");
        let found: Vec<_> = approaches.iter().filter(|a| a.short_name() == approach).collect();
        match found[..] {
            [solution] if problem.is_some() || !name.contains('/') => Ok(solution.clone()),
            _ => {
                attempts.sort_by_key(|attempt| std::cmp::Reverse(attempt.edited));
                let newest = attempts.into_iter().take(5).map(|attempt| attempt.name);
                let names = approaches.into_iter().map(|approach| approach.id()).chain(newest);
                let names = names.collect::<Vec<_>>().join("\n  ");
                anyhow::bail!(
                    "no file, attempt or approach is named {name:?}; try one of:\n  {names}"
                )
            }
        }
    }
}
