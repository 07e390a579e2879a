//! The ways to build a paste.

use sudoku_board::Board;

use crate::problem::Problem;

/// Only `LeetCode` decides a verdict or a time. `Experiment` and `Debugger` explain it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// LeetCode's settings.
    LeetCode,
    /// The same, for the tests that a learner wrote in an attempt.
    Tests,
    /// For a text that the judge has rewritten, and quick to build. It is optimised only if it
    /// `searches` for long.
    Experiment { searches: bool, checks_overflow: bool },
    /// Unoptimised, with debug information. Started by hand, it runs on this board.
    Debugger(Board),
}

impl Profile {
    pub const QUICKEST: Profile = Profile::Experiment { searches: false, checks_overflow: false };

    pub fn only_explains(self) -> bool {
        matches!(self, Profile::Experiment { .. } | Profile::Debugger(_))
    }

    pub fn flags(self) -> Vec<&'static str> {
        match self {
            Profile::LeetCode => vec!["-Copt-level=2", "-Cstrip=symbols"],
            Profile::Tests => [Profile::LeetCode.flags(), vec!["--test"]].concat(),
            Profile::Experiment { searches, checks_overflow } => vec![
                if searches { "-Copt-level=1" } else { "-Cdebug-assertions=off" },
                if checks_overflow { "-Coverflow-checks=on" } else { "-Coverflow-checks=off" },
                "-Ccodegen-units=1",
                "-Cstrip=symbols",
                "--cap-lints=allow",
            ],
            Profile::Debugger(_) => vec!["-Cdebuginfo=2"],
        }
    }

    /// The whole program: the paste, and what LeetCode puts after it.
    pub fn program(self, paste: &str, problem: Problem) -> String {
        let board = if let Profile::Debugger(board) = self { board } else { Board::EMPTY };
        let solution = match problem {
            Problem::ValidSudoku => "Validator(|board| Solution::is_valid_sudoku(board))",
            Problem::SudokuSolver => "Solver(|board| { Solution::solve_sudoku(board); })",
        };
        format!(
            "{paste}\n\nstruct Solution;\n\nfn main() {{\n    \
             ::kata_driver::cases::Callee::{solution}.main(::std::file!(), \"{board}\")\n}}\n"
        )
    }
}
