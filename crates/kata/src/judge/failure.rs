//! A case that a solution failed, and how.

use serde::{Deserialize, Serialize};
use sudoku_board::Board;

use crate::problem::{Answer, Case, Check, Mistake, Problem};
use crate::run::driver::protocol::Fault;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// The problem that failed, which matters in a file that solves both.
    pub problem: Problem,
    /// The case's name, its check, and its place among the cases.
    pub name: String,
    pub check: Option<Check>,
    pub index: usize,
    /// The case's board.
    pub original: Board,
    /// That board, or what shrinking has made of it. The fields below are about this one.
    pub board: Board,
    pub fault: Fault,
    pub printed: String,
}

impl Failure {
    pub fn case(&self) -> Case {
        self.problem.fair_case(self.board)
    }

    /// The answer, if a wrong one is the fault.
    pub fn answer(&self) -> Option<Answer> {
        let Fault::Wrong { rows } = &self.fault else { return None };
        Some(match self.problem {
            Problem::ValidSudoku => Answer::Valid(!self.board.clashes().is_empty()),
            Problem::SudokuSolver => Answer::Rows(rows.clone()),
        })
    }

    /// What is wrong with the answer, if there was one.
    pub fn mistake(&self) -> Option<Mistake> {
        Some((self.problem.spec().explain)(&self.board, &self.answer()?))
    }
}
