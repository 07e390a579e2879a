//! The two problems. Their signatures, cases and right answers. It runs nothing.

pub(crate) mod generate;
mod status;
mod sudoku_solver;
mod valid_sudoku;

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use sudoku_board::{Board, Cell};

use crate::base::error::Error;
use crate::base::names::{Problem, Status};

/// What the judge knows about a problem.
pub(crate) struct Spec {
    pub name: &'static str,
    pub title: &'static str,
    pub function: &'static str,
    /// LeetCode's signature.
    pub signature: &'static str,
    /// The task in our own words, with an example, for the top of a new attempt.
    pub task: &'static str,
    /// The approaches to learn once the problem is mastered.
    pub later_lessons: &'static [&'static str],
    /// The solution as the driver takes it.
    pub for_driver: &'static str,
    pub hints: &'static [&'static str],
    /// The right answer, or the status of a board that breaks the problem's guarantee.
    pub answer: fn(&Board) -> Result<Answer, Status>,
    pub cases: fn() -> Vec<Kind>,
    /// What `--hard` adds.
    pub hard_cases: fn() -> Vec<Kind>,
    /// The board that shrinking moves a failing one towards, cell by cell.
    pub simplest: fn(&Board) -> Board,
    pub explain: fn(&Board, &Answer) -> Mistake,
}

/// Boards of one kind, and the name that a failure on one of them is reported under.
pub(crate) struct Kind(pub &'static str, pub Vec<Board>);

/// A board and its right answer.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: &'static str,
    pub board: Board,
    pub expected: Answer,
}

/// What a solution returned, or should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Valid(bool),
    Rows(Vec<Vec<char>>),
}

/// Why an answer is wrong.
pub(crate) struct Mistake {
    pub sort: Sort,
    pub reason: String,
    /// The cells to mark.
    pub cells: Vec<Cell>,
}

/// Shrinking keeps a mistake's sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    MissedClash,
    FalseAlarm,
    Malformed,
    ChangedGiven,
    Clash,
    Blanks,
}

impl Problem {
    /// Both problems.
    pub const ALL: [Problem; 2] = [Problem::ValidSudoku, Problem::SudokuSolver];

    /// LeetCode's title.
    pub fn title(self) -> &'static str {
        self.spec().title
    }

    /// Hints, from a nudge to nearly the answer.
    pub fn hints(self) -> &'static [&'static str] {
        self.spec().hints
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Problem::ValidSudoku => &valid_sudoku::SPEC,
            Problem::SudokuSolver => &sudoku_solver::SPEC,
        }
    }

    pub(crate) fn case(self, name: &'static str, board: Board) -> Result<Case, Status> {
        Ok(Case { name, board, expected: (self.spec().answer)(&board)? })
    }

    /// The default tier, in the order in which it runs. It is made once.
    pub(crate) fn cases(self) -> &'static [Case] {
        static CASES: [OnceLock<Vec<Case>>; 2] = [OnceLock::new(), OnceLock::new()];
        CASES[self as usize].get_or_init(|| self.with_answers((self.spec().cases)()))
    }

    pub(crate) fn hard_cases(self) -> Vec<Case> {
        self.with_answers((self.spec().hard_cases)())
    }

    fn with_answers(self, kinds: Vec<Kind>) -> Vec<Case> {
        let cases =
            |Kind(name, boards)| boards.into_iter().map(move |board| self.case(name, board));
        kinds
            .into_iter()
            .flat_map(cases)
            .map(|case| case.expect("built-in cases are fair"))
            .collect()
    }
}

/// `true`, `false`, or the cells in reading order.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Valid(valid) => valid.fmt(f),
            Answer::Rows(rows) => String::from_iter(rows.concat()).fmt(f),
        }
    }
}

impl Kind {
    fn of(name: &'static str, boards: impl IntoIterator<Item = Board>) -> Kind {
        Kind(name, boards.into_iter().collect())
    }

    fn fixture(name: &'static str) -> Kind {
        Kind(name, vec![generate::fixture(name)])
    }
}

impl FromStr for Problem {
    type Err = Error;

    /// Takes the number or the crate's name.
    fn from_str(text: &str) -> Result<Problem, Error> {
        let name = text.to_lowercase().replace('_', "-");
        let matches =
            |problem: &Problem| problem.to_string() == name || problem.spec().name == name;
        Problem::ALL.into_iter().find(matches).ok_or_else(|| Error::UnknownProblem(text.into()))
    }
}

impl TryFrom<u8> for Problem {
    type Error = Error;

    fn try_from(number: u8) -> Result<Problem, Error> {
        number.to_string().parse()
    }
}
