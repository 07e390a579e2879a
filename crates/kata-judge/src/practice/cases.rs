//! The learner's own cases: boards in `cases/36.txt` and `cases/37.txt`, in any form that the
//! reader takes. Answers are computed, so the files hold none.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use sudoku_board::{Board, Reader};

use super::Practice;
use super::files::Ledger;
use crate::base::error::{At, Error};
use crate::base::names::{Problem, Status};
use crate::problem::Case;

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
    #[doc(hidden)]
    pub fn cases_path(&self, problem: Problem) -> PathBuf {
        self.folder.join("cases").join(format!("{problem}.txt"))
    }

    /// Keeps those of the boards that are fair and new, and says what became of each.
    pub fn add_cases(&self, problem: Problem, boards: &[Board]) -> Result<Vec<Added>, Error> {
        let mut added: Vec<Added> = boards
            .iter()
            .map(|&board| problem.case("", board).map_or_else(Added::Refused, |_| Added::New))
            .collect();
        if !added.contains(&Added::New) {
            return Ok(added);
        }
        let (folder, path) = (self.folder.join("cases"), self.cases_path(problem));
        fs::create_dir_all(&folder).at(&folder)?;
        let file = Ledger::open(&path).at(&path)?;
        let mut known: HashSet<Board> =
            read(&file.bytes[..], &path, problem)?.iter().map(|case| case.board).collect();
        if encoding_rs::Encoding::for_bom(&file.bytes)
            .is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8)
        {
            return Err(io::Error::other("cases can be added to UTF-8 only; save it as that"))
                .at(&path);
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
            file.append(&lines).at(&path)?;
            self.tell_git();
        }
        Ok(added)
    }

    pub(crate) fn cases(&self, problem: Problem) -> Result<Vec<Case>, Error> {
        let path = self.cases_path(problem);
        match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            file => read(&file.at(&path)?, &path, problem),
        }
    }
}

fn read(file: impl Read, path: &Path, problem: Problem) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for entry in Reader::new(file) {
        let entry = match entry {
            Err(error) if error.is_empty() => break,
            entry => entry.map_err(|error| Error::DamagedCases(path.to_owned(), error))?,
        };
        let case = problem.case("one of your own cases", entry.board);
        cases.push(case.map_err(|status| Error::UnfairCase(path.to_owned(), entry.line, status))?);
    }
    Ok(cases)
}
