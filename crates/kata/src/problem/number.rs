//! A problem, known by its number.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use serde::{Deserialize, Serialize};
use sudoku_board::Board;
use sudoku_fixtures::checks::Example;

use super::case::{Answer, Case};
use super::check::Check;
use super::spec::{Family, Spec};
use super::status::Status;
use super::{sudoku_solver, valid_sudoku};

/// One of the two problems. It displays, and is stored, as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Problem {
    ValidSudoku,
    SudokuSolver,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::ValidSudoku, Problem::SudokuSolver];

    pub fn spec(self) -> &'static Spec {
        match self {
            Problem::ValidSudoku => &valid_sudoku::SPEC,
            Problem::SudokuSolver => &sudoku_solver::SPEC,
        }
    }

    /// The problem that a case is for.
    pub fn of(case: &Case) -> Problem {
        match case.expected {
            Answer::Valid(_) => Problem::ValidSudoku,
            Answer::Rows(_) => Problem::SudokuSolver,
        }
    }

    /// The board as a case, or its status if it breaks the problem's guarantee.
    pub fn case(self, name: &'static str, board: Board) -> Result<Case, Status> {
        Ok(Case { name, check: None, board, expected: (self.spec().answer)(&board)? })
    }

    /// A case of a board that the judge made, and so knows to be fair.
    pub fn fair_case(self, board: Board) -> Case {
        self.case("", board).expect("the board is fair")
    }

    /// The default cases, check by check. They take a while to make.
    pub fn cases(self) -> Vec<Case> {
        let mut cases = Vec::new();
        for check in self.spec().checks {
            for Example { name, board } in (check.shared().boards)() {
                let board = Board::from_rows(&board).expect("a check holds boards");
                let name = name.unwrap_or(check.shared().skill);
                cases.push(Case { name, check: Some(check), ..self.fair_case(board) });
            }
        }
        cases.extend(self.cases_of((self.spec().cases)(), self.spec().check_for));
        cases.sort_by_key(|case| case.check);
        cases
    }

    pub fn hard_cases(self) -> Vec<Case> {
        self.cases_of((self.spec().hard_cases)(), |_| Check::Large)
    }

    fn cases_of(self, families: Vec<Family>, check_for: fn(&Board) -> Check) -> Vec<Case> {
        let mut cases = Vec::new();
        for Family { name, boards } in families {
            for board in boards {
                cases.push(Case { name, check: Some(check_for(&board)), ..self.fair_case(board) });
            }
        }
        cases
    }
}

impl From<Problem> for u8 {
    fn from(problem: Problem) -> u8 {
        match problem {
            Problem::ValidSudoku => 36,
            Problem::SudokuSolver => 37,
        }
    }
}

impl TryFrom<u8> for Problem {
    type Error = Error;

    fn try_from(number: u8) -> Result<Problem> {
        number.to_string().parse()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl FromStr for Problem {
    type Err = Error;

    /// Takes the number or the crate's name.
    fn from_str(text: &str) -> Result<Problem> {
        let name = text.to_lowercase().replace('_', "-");
        let matches =
            |problem: &Problem| problem.to_string() == name || problem.spec().name == name;
        Problem::ALL.into_iter().find(matches).with_context(|| {
            format!("the problems are 36 (valid-sudoku) and 37 (sudoku-solver), not {text:?}")
        })
    }
}
