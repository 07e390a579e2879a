//! The learner's own cases: boards in `cases/36.txt` and `cases/37.txt`, in any form that the
//! reader takes. Answers are computed, so the files hold none.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use sudoku_board::{Board, LeftOut, Reader};

use super::conflict::sides;
use super::write::{Ledger, read_if_there};
use crate::problem::{Case, Problem, Status};
use crate::text::shown;

/// A title that ends whatever a label before it began, such as `Stdout` or `Solutions`.
const TITLE: &str = "\nPuzzle\n";

pub struct CaseFile {
    pub path: PathBuf,
    problem: Problem,
}

#[derive(Default)]
pub struct Contents {
    pub cases: Vec<Case>,
    pub left_out: Vec<LeftOut>,
}

/// What became of a board that was offered as a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New,
    Known,
    /// It breaks the problem's guarantee.
    Refused(Status),
}

impl CaseFile {
    pub fn of(folder: &Path, problem: Problem) -> CaseFile {
        CaseFile { path: folder.join("cases").join(format!("{problem}.txt")), problem }
    }

    pub fn read(&self) -> Result<Contents> {
        let bytes = read_if_there(&self.path).with_context(|| shown(&self.path))?;
        self.parse(&bytes).with_context(|| shown(&self.path))
    }

    /// Keeps those of the boards that are fair and new, and says what became of each.
    pub(super) fn add(&self, boards: &[Board]) -> Result<Vec<Added>> {
        let check =
            |&board| self.problem.case("", board).map_or_else(Added::Refused, |_| Added::New);
        let mut added: Vec<Added> = boards.iter().map(check).collect();
        if !added.contains(&Added::New) {
            return Ok(added);
        }
        fs_err::create_dir_all(self.path.parent().expect("it is in `cases`"))?;
        let file = Ledger::open(&self.path)?;
        let mut known = self.parse(&file.bytes)?.boards();
        let mut lines = String::new();
        let fair = boards.iter().zip(&mut added).filter(|(_, added)| **added == Added::New);
        for (board, added) in fair {
            if known.insert(*board) {
                lines += &format!("{board}\n");
            } else {
                *added = Added::Known;
            }
        }
        if !lines.is_empty() {
            let lines = self.readable_after(&file.bytes, lines, &known)?;
            file.append(&lines)?;
        }
        Ok(added)
    }

    /// The text to append for these lines: after a header in a new file, and after a title where
    /// the reader would otherwise miss one of the boards.
    fn readable_after(&self, old: &[u8], lines: String, boards: &HashSet<Board>) -> Result<String> {
        if old.is_empty() {
            let advice = "Edit freely: a board is one line, or nine rows.";
            return Ok(format!("# Your cases for {}. {advice}\n{lines}", self.problem));
        }
        let is_utf_8 = Encoding::for_bom(old).is_none_or(|(encoding, _)| encoding == UTF_8);
        ensure!(is_utf_8, "cases can be added to UTF-8 only; save it as that");
        let line_end: &[u8] = if old.ends_with(b"\n") { b"" } else { b"\n" };
        for lines in [lines.clone(), format!("{TITLE}{lines}")] {
            let new = self.parse(&[old, line_end, lines.as_bytes()].concat());
            if new.is_ok_and(|new| new.boards().is_superset(boards)) {
                return Ok(lines);
            }
        }
        bail!("nothing was added, since a board would then be left out; remove the labels from it")
    }

    /// Whether there are cases, and nothing but a board or a comment on each line.
    pub(super) fn is_a_board_a_line(&self) -> bool {
        let bytes = read_if_there(&self.path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let boards = Reader::new(&bytes[..]).flatten().count();
        boards > 0 && lines.count() == boards
    }

    fn parse(&self, bytes: &[u8]) -> Result<Contents> {
        let mut contents = Contents::default();
        for side in sides(bytes) {
            let mut reader = Reader::new(&side[..]);
            let earlier = contents.boards();
            for entry in reader.by_ref() {
                let entry = match entry {
                    Err(error) if error.is_empty() => break,
                    entry => entry?,
                };
                let case = self.problem.case("one of your own cases", entry.board);
                let case = case.map_err(|status| {
                    let (line, reason) = (entry.line, status.reason());
                    anyhow!("line {line}: this is no case for 37, since it {reason}")
                })?;
                contents.cases.extend((!earlier.contains(&case.board)).then_some(case));
            }
            contents.left_out.extend(reader.take_left_out());
        }
        Ok(contents)
    }
}

impl Contents {
    fn boards(&self) -> HashSet<Board> {
        self.cases.iter().map(|case| case.board).collect()
    }
}
