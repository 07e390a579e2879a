//! The learner's folder: `attempts/`, `cases/` and `log.jsonl`.

pub(crate) mod attempts;
pub(crate) mod cases;
pub(crate) mod history;
mod log;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use attempts::Attempt;

use crate::base::error::Error;
use crate::base::names::Problem;
use crate::judge::Judge;
use crate::judge::report::Report;
use crate::source::solution::Solution;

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

    /// The solution that a learner means by this: a path, an attempt's name or an approach's.
    /// The approach's problem may be left out where `problem` or the name settles it.
    pub fn find(&self, name: &str, problem: Option<Problem>) -> Result<Solution, Error> {
        let attempts = self.attempts()?;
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

        let (problem, approach) = match name.split_once('/') {
            Some((problem, approach)) => (problem.parse().ok(), approach),
            None => (problem, name),
        };
        let approaches =
            Problem::ALL.into_iter().filter(|&p| problem.is_none_or(|problem| p == problem));
        let approaches: Vec<Solution> = approaches.flat_map(Solution::approaches).collect();
        let approach = approach.to_lowercase().replace('_', "-");
        let found: Vec<_> = approaches.iter().filter(|a| a.short_name() == approach).collect();
        match found[..] {
            [solution] if problem.is_some() || !name.contains('/') => Ok(solution.clone()),
            _ => {
                let newest = attempts.into_iter().take(5).map(|attempt| attempt.name);
                let names = approaches.into_iter().map(|approach| approach.id).chain(newest);
                Err(Error::UnknownSolution(name.into(), names.collect()))
            }
        }
    }

    /// Judges the solution, with the learner's own cases first. See also [`Practice::record`].
    pub fn judge(&self, judge: &Judge, solution: &Solution) -> Result<Report, Error> {
        judge.judge_with(solution, |problem| self.cases(problem))
    }

    /// [`Practice::judge`], unless this judge has accepted this very source on these cases.
    /// That keeps `cargo test` quick as the attempts pile up.
    pub fn judge_if_changed(&self, judge: &Judge, solution: &Solution) -> Result<Report, Error> {
        let own_cases = Problem::ALL.map(|problem| fs::read(self.cases_path(problem)).ok());
        judge.remembered(solution, own_cases, || self.judge(judge, solution))
    }
}

/// Opens a file to read it and add to it. Other writers wait until it is closed.
fn open_to_append(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    Ok(file)
}

/// Adds lines in one write, on a line of their own even if the last one was left unfinished.
fn append(mut file: &File, lines: &str) -> io::Result<()> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    file.write_all(format!("{}{lines}", if last == *b"\n" { "" } else { "\n" }).as_bytes())
}
