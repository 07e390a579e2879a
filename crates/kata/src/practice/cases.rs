//! The learner's own cases: boards in `cases/36.txt` and `cases/37.txt`, in any form that the
//! reader takes. Answers are computed, so the files hold none.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use sudoku_board::{Board, Reader};

use super::Practice;
use super::files::Ledger;
use crate::paste::Solution;
use crate::problem::Case;
use crate::problem::{Problem, Status};
use crate::text::shown;
use anyhow::{Context, Result};

/// What became of a board that was offered as a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    /// It is kept.
    New,
    /// It was there already.
    Known,
    /// It breaks the problem's guarantee.
    Refused(Status),
}

impl Practice {
    /// The file that holds the learner's cases for the problem.
    pub fn cases_path(&self, problem: Problem) -> PathBuf {
        self.folder.join("cases").join(format!("{problem}.txt"))
    }

    /// Keeps those of the boards that are fair and new, and says what became of each.
    pub fn add_cases(&self, problem: Problem, boards: &[Board]) -> Result<Vec<Added>> {
        let mut added: Vec<Added> = boards
            .iter()
            .map(|&board| problem.case("", board).map_or_else(Added::Refused, |_| Added::New))
            .collect();
        if !added.contains(&Added::New) {
            return Ok(added);
        }
        let (folder, path) = (self.folder.join("cases"), self.cases_path(problem));
        fs::create_dir_all(&folder).with_context(|| shown(&folder))?;
        let file = Ledger::open(&path).with_context(|| shown(&path))?;
        let mut known: HashSet<Board> =
            read(&file.bytes[..], &path, problem)?.iter().map(|case| case.board).collect();
        if encoding_rs::Encoding::for_bom(&file.bytes)
            .is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8)
        {
            return Err(io::Error::other("cases can be added to UTF-8 only; save it as that"))
                .with_context(|| shown(&path));
        }
        let mut lines = String::new();
        if file.bytes.is_empty() {
            lines = format!(
                "# Your cases for {problem}. Edit freely: a board is one line, or nine rows.\n"
            );
        }
        for (board, added) in
            boards.iter().zip(&mut added).filter(|(_, added)| **added == Added::New)
        {
            if known.insert(*board) {
                lines += &format!("{board}\n");
            } else {
                *added = Added::Known;
            }
        }
        if added.contains(&Added::New) {
            file.append(&lines).with_context(|| shown(&path))?;
            self.tell_git();
        }
        Ok(added)
    }

    /// The learner's own cases for every problem that one of the solutions is judged for.
    pub fn cases_for(&self, solutions: &[Solution]) -> Result<Vec<Case>> {
        let wanted: HashSet<Problem> = solutions.iter().flat_map(Solution::problems).collect();
        let problems = Problem::ALL.into_iter().filter(|problem| wanted.contains(problem));
        Ok(problems.map(|problem| self.cases(problem)).collect::<Result<Vec<_>>>()?.concat())
    }

    fn cases(&self, problem: Problem) -> Result<Vec<Case>> {
        let path = self.cases_path(problem);
        match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            file => read(&file.with_context(|| shown(&path))?, &path, problem),
        }
    }
}

fn read(file: impl Read, path: &Path, problem: Problem) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in Reader::new(file) {
        let entry = match entry {
            Err(error) if error.is_empty() => break,
            entry => entry.with_context(|| shown(path))?,
        };
        let case = problem.case("one of your own cases", entry.board);
        cases.push(case.map_err(|status| {
            anyhow::anyhow!(
                "{}: line {}: this is no case for 37, since it {}",
                shown(path),
                entry.line,
                status.reason()
            )
        })?);
    }
    Ok(cases)
}
